# These sentences are model-written.
version: 1
language: es
intents:
  Translate:
    data:
      - metadata: {exact: true, quotes: true}
        sentences:
          - "cómo se dice {phrase} en {language}"
          - "traduce {phrase} al {language}"
lists:
  phrase: {wildcard: true}
  language:
    values:
      - {in: alemán, out: de}
      - {in: inglés, out: en}
      - {in: español, out: es}
      - {in: francés, out: fr}
      - {in: italiano, out: it}
      - {in: neerlandés, out: nl}
      - {in: polaco, out: pl}
      - {in: portugués, out: pt}
      - {in: rumano, out: ro}
      - {in: ruso, out: ru}
      - {in: turco, out: tr}
