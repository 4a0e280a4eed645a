version: 1
language: de
skip_words: [bitte, mal]
intents:
  SetAlarm:
    data:
      - sentences:
          - "weck[e] mich [{alarm_day:when}] um {0..24:hour} [Uhr [{1..59:minute}]]"
          - "stell[e] (einen|den) Wecker [[für] {alarm_day:when}] (auf|für|um) {0..24:hour} [Uhr [{1..59:minute}]]"
  CancelAlarm:
    data:
      - sentences: ["[den|meinen] Wecker (löschen|ausschalten)", "lösch[e] (den|meinen) Wecker"]
  AlarmStatus:
    data:
      - sentences: ["welche Wecker (habe ich|sind gestellt)", "wann klingelt (der|mein) Wecker"]
  Snooze:
    data:
      - sentences: [schlummern]
lists:
  alarm_day:
    values:
      - {in: "morgen [früh]", out: tomorrow}
      - {in: "(jeden Tag|täglich)", out: every day}
      - {in: "(wochentags|werktags)", out: on weekdays}
