# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  EnableAlarm:
    data:
      - metadata: {reword: false}
        sentences: ["schalte meinen Wecker wieder ein"]
  Awake:
    data:
      - metadata: {reword: false}
        sentences: ["ich bin wach"]
  SetAlarm:
    data:
      - sentences:
          - "weck[e] mich [{alarm_day:when}] um {0..24:hour} [Uhr [{1..59:minute}]]"
          - "stell[e] (einen|den) Wecker [[für] {alarm_day:when}] (auf|für|um) {0..24:hour} [Uhr [{1..59:minute}]]"
      - metadata: {reword: false}
        sentences:
          - "weck[e] mich [{when}] [auf]"
          - "stell[e] (einen|den|meinen) Wecker [{when}]"
  CancelAlarm:
    data:
      - sentences:
          - "[den|meinen] Wecker (löschen|ausschalten)"
          - "lösch[e] (den|meinen|alle) Wecker"
  AlarmStatus:
    data:
      - sentences:
          - "welche Wecker (habe ich|sind gestellt)"
          - "wann klingelt (der|mein) Wecker"
  Snooze:
    data:
      - sentences: ["schlummern"]
lists:
  when: {type: when}
  alarm_day:
    values: ["morgen", "morgen früh", "jeden Tag", "täglich", "wochentags", "werktags"]
