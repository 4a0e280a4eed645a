# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  GetTime:
    data:
      - sentences:
          - "qué hora es [ahora]"
          - "dime la hora"
  GetDate:
    data:
      - sentences:
          - "qué (día|fecha) es [hoy]"
          - "a qué (día|fecha) estamos"
