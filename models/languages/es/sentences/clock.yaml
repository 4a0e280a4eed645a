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
      - metadata: {exact: true}
        sentences: ["qué hora es [ahora] en {known_place:place}"]
  GetDate:
    data:
      - sentences:
          - "qué (día|fecha) es [hoy]"
          - "a qué (día|fecha) estamos"
      - metadata: {exact: true}
        sentences: ["(qué día (es|cae)|cuándo es) {when}"]
  DaysUntil:
    data:
      - metadata: {exact: true}
        sentences: ["(cuántos días faltan|cuánto falta) (para|hasta) {when}"]
lists:
  when: {type: when}
  known_place: {type: place}
