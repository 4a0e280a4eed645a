# These sentences are model-written.
version: 1
language: es
intents:
  Describe:
    data:
      - sentences: ["qué (ves|ve la cámara)"]
