# These sentences are model-written.
version: 1
language: fr
intents:
  Undo:
    data:
      - metadata: {reword: false}
        sentences: ["reviens en arrière"]
  WhatWasHeard:
    data:
      - metadata: {reword: false}
        sentences: ["qu'est-ce que tu as entendu"]
