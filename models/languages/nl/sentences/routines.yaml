# These sentences are model-written.
version: 1
language: nl
intents:
  GoodMorning:
    data:
      - metadata: {reword: false}
        sentences: ["goedemorgen"]
  GoodNight:
    data:
      - metadata: {reword: false}
        sentences: ["welterusten"]
