# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  GetTime:
    data:
      - sentences:
          - "quelle heure (est-il|est il|il est)"
          - "il est quelle heure"
  GetDate:
    data:
      - sentences:
          - "quel jour (sommes-nous|est-on|on est) [aujourd'hui]"
          - "quelle est la date [d'aujourd'hui]"
