# These sentences are model-written.
version: 1
language: en
intents:
  Undo:
    data:
      - metadata: {reword: false}
        sentences: ["undo [that]"]
  WhatWasHeard:
    data:
      - metadata: {reword: false}
        sentences: ["what did you hear [me say]"]
