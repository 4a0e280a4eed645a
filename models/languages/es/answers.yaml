# Answers to a question that the assistant has asked. They are model-written.
version: 1
language: es
skip_words: [por favor, gracias]
intents:
  "Yes":
    data:
      - sentences: ["<yes> [<yes>] [<go>]", "<go>"]
  "No":
    data:
      - sentences: ["(no|ahora no|mejor no) [<stop>]", "<stop>"]
expansion_rules:
  "yes": "(sí|si|vale|claro|de acuerdo|correcto|por supuesto|okay|ok)"
  go: "(hazlo|adelante|confirmo)"
  stop: "(para|cancela|déjalo|olvídalo)"
