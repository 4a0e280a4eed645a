# These sentences are model-written.
version: 1
language: en
intents:
  GoodMorning:
    data:
      - metadata: {reword: false}
        sentences: ["good morning"]
  GoodNight:
    data:
      - metadata: {reword: false}
        sentences: ["good night"]
