version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  SetAlarm:
    data:
      - sentences:
          - "réveille[z](-| )moi [{alarm_day:when}] à {0..24:hour} (heure[s]|h) [{1..59:minute}]"
          - "(mets|mettez|règle|réglez) (un|le) réveil [{alarm_day:when}] (à|pour) {0..24:hour} (heure[s]|h) [{1..59:minute}]"
  CancelAlarm:
    data:
      - sentences: ["(annule[z]|supprime[z]) (le|mon) réveil"]
  AlarmStatus:
    data:
      - sentences: ["quels sont mes réveils", "à quelle heure sonne (le|mon) réveil"]
lists:
  alarm_day:
    values:
      - {in: "demain [matin]", out: tomorrow}
      - {in: tous les jours, out: every day}
      - {in: en semaine, out: on weekdays}
