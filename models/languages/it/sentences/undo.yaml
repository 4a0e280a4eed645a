# These sentences are model-written.
version: 1
language: it
intents:
  Undo:
    data:
      - metadata: {reword: false}
        sentences: ["torna indietro"]
  WhatWasHeard:
    data:
      - metadata: {reword: false}
        sentences: ["cosa hai sentito"]
