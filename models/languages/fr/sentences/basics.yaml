# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  Repeat:
    data:
      - sentences: ["(répète|répétez|qu'est-ce que tu as dit)"]
  Stop:
    data:
      - sentences: ["(stop|arrête[z]|tais-toi)"]
  Nevermind:
    data:
      - sentences: ["(laisse[z] tomber|annule[z])"]
  NotForYou:
    data:
      - metadata: {exact: true}
        sentences: ["(je ne te parlais pas|ce n'était pas pour toi)"]
