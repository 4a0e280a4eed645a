# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  EnableAlarm:
    data:
      - metadata: {reword: false}
        sentences: ["réactive mon réveil"]
  Awake:
    data:
      - metadata: {reword: false}
        sentences: ["je suis debout"]
  SetAlarm:
    data:
      - sentences:
          - "réveille[z](-| )moi [{alarm_day:when}] à {0..24:hour} (heure[s]|h) [{1..59:minute}]"
          - "(mets|mettez|règle|réglez) (un|le) réveil [{alarm_day:when}] (à|pour) {0..24:hour} (heure[s]|h) [{1..59:minute}]"
      - metadata: {reword: false}
        sentences:
          - "réveille[z](-| )moi [{when}]"
          - "(mets|mettez|règle|réglez) (un réveil|le réveil|une alarme) [{when}]"
  CancelAlarm:
    data:
      - sentences: ["(annule[z]|supprime[z]) ((le|mon) réveil|tous (les|mes) réveils)"]
  AlarmStatus:
    data:
      - sentences:
          - "quels sont mes réveils"
          - "à quelle heure sonne (le|mon) réveil"
  Snooze:
    data:
      - sentences: ["(laisse-moi dormir|répète l'alarme)"]
lists:
  when: {type: when}
  alarm_day:
    values: ["demain", "demain matin", "tous les jours", "en semaine"]
