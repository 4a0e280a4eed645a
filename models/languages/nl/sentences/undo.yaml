# These sentences are model-written.
version: 1
language: nl
intents:
  Undo:
    data:
      - metadata: {reword: false}
        sentences: ["maak dat ongedaan"]
  WhatWasHeard:
    data:
      - metadata: {reword: false}
        sentences: ["wat heb je gehoord"]
