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
      - metadata: {exact: true}
        sentences: ["quelle heure (est-il|est il|il est) (à|en|au|aux) {known_place:place}"]
  GetDate:
    data:
      - sentences:
          - "quel jour (sommes-nous|est-on|on est) [aujourd'hui]"
          - "quelle est la date [d'aujourd'hui]"
      - metadata: {exact: true}
        sentences: ["(quel jour (tombe|est)|quand (tombe|est)) {when}"]
  DaysUntil:
    data:
      - metadata: {exact: true}
        sentences: ["combien de (jours|temps) [reste-t-il] (avant|jusqu'à|jusqu'au) {when}"]
lists:
  when: {type: when}
  known_place: {type: place}
