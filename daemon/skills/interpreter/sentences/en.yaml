version: 1
language: en
intents:
  Translate:
    data:
      # So much free text would fit anything. These are not reworded, and do not guide the hearing.
      - metadata: {exact: true}
        sentences:
          - "[please] how (do|would|can|does) (you|I|we|one) say {phrase} in {language} [please]"
          - "[please] in {language} how (do|would|can) (you|I) say {phrase}"
          - "[<ask>] [please] tell me how (to|you) say {phrase} in {language} [please]"
          - "[<ask>] [please] (say|translate) {phrase} (in|to|into) {language} [for me] [please]"
          - "(what's|what is) the {language} [word] for {phrase}"
          - "(what's|what is) [the word for] {phrase} in {language}"
expansion_rules:
  ask: "(can|could|would) you"
lists:
  phrase: {wildcard: true}
  language:
    values:
      - {in: Arabic, out: ar}
      - {in: Chinese, out: zh}
      - {in: Czech, out: cs}
      - {in: Danish, out: da}
      - {in: Dutch, out: nl}
      - {in: English, out: en}
      - {in: Finnish, out: fi}
      - {in: French, out: fr}
      - {in: German, out: de}
      - {in: Greek, out: el}
      - {in: Hindi, out: hi}
      - {in: Hungarian, out: hu}
      - {in: Italian, out: it}
      - {in: Japanese, out: ja}
      - {in: Korean, out: ko}
      - {in: Mandarin, out: zh}
      - {in: Polish, out: pl}
      - {in: Portuguese, out: pt}
      - {in: Romanian, out: ro}
      - {in: Russian, out: ru}
      - {in: Spanish, out: es}
      - {in: Swedish, out: sv}
      - {in: Turkish, out: tr}
      - {in: Ukrainian, out: uk}
