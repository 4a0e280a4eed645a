# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  GetWeather:
    data:
      - sentences:
          - "che tempo (fa|farà) [{weather_day:when}] [a {weather_place:place}]"
          - "(piove|pioverà) {weather_day:when}"
lists:
  weather_day:
    values: ["oggi", "domani", "dopodomani"]
  weather_place: {wildcard: true}
