# Answers to a question that the assistant has asked. They are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît, merci]
intents:
  "Yes":
    data:
      - sentences: ["<yes> [<yes>] [<go>]", "<go>"]
  "No":
    data:
      - sentences: ["(non|pas maintenant|surtout pas) [<stop>]", "<stop>"]
expansion_rules:
  "yes": "(oui|ouais|d'accord|bien sûr|exactement|okay|ok|yes)"
  go: "((vas|allez)(-| )y|je confirme|c'est ça)"
  stop: "(stop|annule[r]|arrête|laisse tomber)"
