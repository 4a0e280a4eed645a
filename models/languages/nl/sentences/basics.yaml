# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft]
intents:
  Repeat:
    data:
      - sentences: ["(herhaal dat|wat zei je)"]
  Stop:
    data:
      - sentences: ["(stop|wees stil)"]
  Nevermind:
    data:
      - sentences: ["(laat maar|annuleer)"]
