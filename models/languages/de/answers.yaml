# Answers to a question that the assistant has asked. They are model-written.
version: 1
language: de
skip_words: [bitte, danke]
intents:
  "Yes":
    data:
      - sentences: ["<yes> [<yes>] [<go>]", "<go>"]
  "No":
    data:
      - sentences: ["(nein|nee|lieber nicht|jetzt nicht) [<stop>]", "<stop>"]
expansion_rules:
  "yes": "(ja|jawohl|genau|richtig|sicher|klar|natürlich|gern[e]|okay|ok|yes)"
  go: "(mach (das|es)|ich bin sicher)"
  stop: "(stopp|abbrechen|lass es|vergiss es)"
