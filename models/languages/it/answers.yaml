# Answers to a question that the assistant has asked. They are model-written.
version: 1
language: it
skip_words: [per favore, grazie]
intents:
  "Yes":
    data:
      - sentences: ["<yes> [<yes>] [<go>]", "<go>"]
  "No":
    data:
      - sentences: ["(no|non ora|meglio di no) [<stop>]", "<stop>"]
expansion_rules:
  "yes": "(sì|si|certo|va bene|esatto|d'accordo|okay|ok)"
  go: "(fallo|procedi|confermo)"
  stop: "(stop|annulla|ferma|lascia perdere)"
