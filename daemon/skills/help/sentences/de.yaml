version: 1
language: de
skip_words: [bitte, mal]
intents:
  Help:
    data:
      - sentences: ["(was kann ich dich fragen|was kannst du [alles])"]
