# These sentences are model-written.
version: 1
language: fr
intents:
  Undo:
    data:
      - sentences: ["reviens en arrière"]
  WhatWasHeard:
    data:
      - sentences: ["qu'est-ce que tu as entendu"]
