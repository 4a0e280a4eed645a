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
    values:
      - {in: aujourd'hui, out: today}
      - {in: demain, out: tomorrow}
      - {in: après-demain, out: the day after tomorrow}
      - {in: ce week-end, out: this weekend}
  weather_place: {wildcard: true}
