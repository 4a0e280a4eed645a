# These sentences are model-written.
version: 1
language: es
intents:
  GoodMorning:
    data:
      - metadata: {reword: false}
        sentences: ["buenos días"]
  GoodNight:
    data:
      - metadata: {reword: false}
        sentences: ["buenas noches"]
