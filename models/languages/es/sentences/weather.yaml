# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  GetWeather:
    data:
      - sentences:
          - "qué tiempo (hace|hará|va a hacer) [{weather_day:when}] [en {weather_place:place}]"
          - "(va a llover|lloverá) {weather_day:when}"
lists:
  weather_day:
    values: ["hoy", "mañana", "pasado mañana", "este fin de semana"]
  weather_place: {wildcard: true}
