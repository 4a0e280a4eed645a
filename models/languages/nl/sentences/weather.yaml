# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft]
intents:
  GetWeather:
    data:
      - sentences:
          - "wat voor weer (is|wordt) het [{weather_day:when}] [in {weather_place:place}]"
          - "gaat het {weather_day:when} regenen"
lists:
  weather_day:
    values: ["vandaag", "morgen", "overmorgen"]
  weather_place: {wildcard: true}
