# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  Repeat:
    data:
      - sentences: ["(wiederhol[e] das|was hast du gesagt|sag das noch[ ]einmal)"]
  Stop:
    data:
      - sentences: ["(stopp|sei still|hör auf)"]
  Nevermind:
    data:
      - sentences: ["(vergiss es|schon gut|abbrechen)"]
  NotForYou:
    data:
      - metadata: {exact: true}
        sentences: ["(du warst nicht gemeint|ich habe nicht mit dir geredet|das war nicht für dich)"]
