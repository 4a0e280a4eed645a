# These sentences are model-written.
version: 1
language: de
intents:
  Translate:
    data:
      - metadata: {exact: true, quotes: true}
        sentences:
          - "(wie sagt man|was heißt) {phrase} auf {language}"
          - "übersetze {phrase} (auf|ins) {language}[e]"
lists:
  phrase: {wildcard: true}
  language:
    values:
      - {in: Deutsch, out: de}
      - {in: Englisch, out: en}
      - {in: Spanisch, out: es}
      - {in: Französisch, out: fr}
      - {in: Italienisch, out: it}
      - {in: Niederländisch, out: nl}
      - {in: Polnisch, out: pl}
      - {in: Portugiesisch, out: pt}
      - {in: Rumänisch, out: ro}
      - {in: Russisch, out: ru}
      - {in: Türkisch, out: tr}
