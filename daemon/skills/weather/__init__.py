"""The weather now and the forecast, from Home Assistant or from Open-Meteo."""
