# These sentences are model-written.
version: 1
language: it
intents:
  GoodMorning:
    data:
      - metadata: {reword: false}
        sentences: ["buongiorno"]
  GoodNight:
    data:
      - metadata: {reword: false}
        sentences: ["buonanotte"]
