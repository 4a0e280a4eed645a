# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft]
intents:
  GetTime:
    data:
      - sentences: ["hoe laat is het"]
  GetDate:
    data:
      - sentences: ["welke (dag|datum) is het [vandaag]"]
