# These sentences are model-written.
version: 1
language: es
intents:
  Undo:
    data:
      - metadata: {reword: false}
        sentences: ["deshaz eso"]
  WhatWasHeard:
    data:
      - metadata: {reword: false}
        sentences: ["qué has oído"]
