# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  GetWeather:
    data:
      - sentences:
          - "wie (ist|wird) das Wetter [{weather_day:when}] [in {weather_place:place}]"
          - "regnet es {weather_day:when}"
lists:
  weather_day:
    values: ["heute", "morgen", "übermorgen", "am Wochenende"]
  weather_place: {wildcard: true}
