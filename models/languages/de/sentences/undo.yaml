# These sentences are model-written.
version: 1
language: de
intents:
  Undo:
    data:
      - metadata: {reword: false}
        sentences: ["mach das rückgängig"]
  WhatWasHeard:
    data:
      - metadata: {reword: false}
        sentences: ["was hast du verstanden"]
