# These sentences are model-written.
version: 1
language: de
intents:
  Undo:
    data:
      - sentences: ["mach das rückgängig"]
  WhatWasHeard:
    data:
      - sentences: ["was hast du verstanden"]
