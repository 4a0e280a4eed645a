# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  GetWeather:
    data:
      - sentences:
          - "quel temps (fait-il|fera-t-il) [{weather_day:when}] [à {weather_place:place}]"
          - "(va-t-il|est-ce qu'il va) pleuvoir {weather_day:when}"
lists:
  weather_day:
    values: ["aujourd'hui", "demain", "après-demain", "ce week-end"]
  weather_place: {wildcard: true}
