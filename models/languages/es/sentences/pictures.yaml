# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  Describe:
    data:
      - metadata: {exact: true}
        sentences:
          - "qué (ves|ve la cámara)"
          - "(qué ves|qué hay|quién está|quién hay|hay alguien) en (el|la) {camera}"
lists:
  camera:
    values: [puerta, entrada, jardín, garaje]
