# These sentences are model-written.
version: 1
language: fr
intents:
  GoodMorning:
    data:
      - metadata: {reword: false}
        sentences: ["bonjour"]
  GoodNight:
    data:
      - metadata: {reword: false}
        sentences: ["bonne nuit"]
