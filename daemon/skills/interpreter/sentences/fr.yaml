# These sentences are model-written.
version: 1
language: fr
intents:
  Translate:
    data:
      - metadata: {exact: true, quotes: true}
        sentences: ["(comment dit(-| )on|comment on dit|traduis) {phrase} en {language}"]
lists:
  phrase: {wildcard: true}
  language:
    values:
      - {in: allemand, out: de}
      - {in: anglais, out: en}
      - {in: espagnol, out: es}
      - {in: français, out: fr}
      - {in: italien, out: it}
      - {in: néerlandais, out: nl}
      - {in: polonais, out: pl}
      - {in: portugais, out: pt}
      - {in: roumain, out: ro}
      - {in: russe, out: ru}
      - {in: turc, out: tr}
