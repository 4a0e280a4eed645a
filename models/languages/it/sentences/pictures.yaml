# These sentences are model-written.
version: 1
language: it
intents:
  Describe:
    data:
      - sentences: ["[che] cosa (vedi|vede la telecamera)"]
