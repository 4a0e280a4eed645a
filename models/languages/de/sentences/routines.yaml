# These sentences are model-written.
version: 1
language: de
intents:
  GoodMorning:
    data:
      - metadata: {reword: false}
        sentences: ["guten Morgen"]
  GoodNight:
    data:
      - metadata: {reword: false}
        sentences: ["gute Nacht"]
