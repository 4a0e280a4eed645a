# These sentences are model-written.
version: 1
language: en
intents:
  Undo:
    data:
      - sentences: ["undo [that|it|the last (one|thing)]", "take that back"]
  WhatWasHeard:
    data:
      - sentences: ["what did you hear [me say]"]
