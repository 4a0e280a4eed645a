# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  Help:
    data:
      - sentences:
          - "(qué (sabes|puedes) hacer|qué te puedo preguntar)"
          - "ayuda con {help_topic:topic}"
lists:
  help_topic:
    values:
      - {in: "[las] alarmas", out: alarms}
      - {in: "[el] cálculo", out: calculator}
      - {in: "[la] hora", out: clock}
      - {in: "[las] listas", out: lists}
      - {in: "[la] música", out: media}
      - {in: "[los] recordatorios", out: reminders}
      - {in: "[los] temporizadores", out: timers}
      - {in: "[el] volumen", out: volume}
      - {in: "[el] tiempo", out: weather}
