# Answers to a question that the assistant has asked. They are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, graag, bedankt]
intents:
  "Yes":
    data:
      - sentences: ["<yes> [<yes>] [<go>]", "<go>"]
  "No":
    data:
      - sentences: ["(nee|nu niet|liever niet) [<stop>]", "<stop>"]
expansion_rules:
  "yes": "(ja|jazeker|zeker|klopt|natuurlijk|oké|ok)"
  go: "(doe maar|ga je gang)"
  stop: "(stop|annuleer|laat maar)"
