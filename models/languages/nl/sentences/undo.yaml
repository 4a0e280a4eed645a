# These sentences are model-written.
version: 1
language: nl
intents:
  Undo:
    data:
      - sentences: ["maak dat ongedaan"]
  WhatWasHeard:
    data:
      - sentences: ["wat heb je gehoord"]
