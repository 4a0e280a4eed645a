# These sentences are model-written.
version: 1
language: nl
intents:
  Describe:
    data:
      - sentences: ["wat (zie je|ziet de camera)"]
