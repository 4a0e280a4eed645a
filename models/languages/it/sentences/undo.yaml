# These sentences are model-written.
version: 1
language: it
intents:
  Undo:
    data:
      - sentences: ["torna indietro"]
  WhatWasHeard:
    data:
      - sentences: ["cosa hai sentito"]
