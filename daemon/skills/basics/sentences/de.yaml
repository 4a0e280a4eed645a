version: 1
language: de
skip_words: [bitte, mal]
intents:
  Repeat:
    data:
      - sentences: ["(wiederhol[e] das|was hast du gesagt)"]
  Stop:
    data:
      - sentences: ["(stopp|sei still)"]
  Nevermind:
    data:
      - sentences: ["(vergiss es|schon gut|abbrechen)"]
