"""ESPHome's native API, through which Home Assistant uses Wakeful as a voice satellite."""
