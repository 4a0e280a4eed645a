version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  Help:
    data:
      - sentences: ["(que sais-tu faire|que puis-je (te|vous) demander|qu'est-ce que tu sais faire)"]
