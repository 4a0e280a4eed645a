version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  Repeat:
    data:
      - sentences: ["(répète|répétez)"]
  Stop:
    data:
      - sentences: ["(arrête[z]|tais-toi)"]
  Nevermind:
    data:
      - sentences: ["(laisse[z] tomber|annule[z])"]
