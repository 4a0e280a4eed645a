# These sentences are model-written.
version: 1
language: es
intents:
  Undo:
    data:
      - sentences: ["deshaz eso"]
  WhatWasHeard:
    data:
      - sentences: ["qué has oído"]
