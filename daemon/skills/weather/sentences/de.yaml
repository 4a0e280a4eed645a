version: 1
language: de
skip_words: [bitte, mal]
intents:
  GetWeather:
    data:
      - sentences: ["wie (ist|wird) das Wetter [{weather_day:when}] [in {weather_place:place}]", "regnet es {weather_day:when}"]
lists:
  weather_day:
    values:
      - {in: heute, out: today}
      - {in: morgen, out: tomorrow}
      - {in: übermorgen, out: the day after tomorrow}
      - {in: am Wochenende, out: this weekend}
  weather_place: {wildcard: true}
