# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft]
intents:
  EnableAlarm:
    data:
      - metadata: {reword: false}
        sentences: ["zet mijn wekker weer aan"]
  Awake:
    data:
      - metadata: {reword: false}
        sentences: ["ik ben wakker"]
  SetAlarm:
    data:
      - sentences:
          - "wek me [{alarm_day:when}] om {0..24:hour} uur [{1..59:minute}]"
          - "zet (een|de) wekker [{alarm_day:when}] om {0..24:hour} uur [{1..59:minute}]"
  CancelAlarm:
    data:
      - sentences:
          - "(verwijder|annuleer) (de wekker|mijn wekker|alle wekkers)"
  AlarmStatus:
    data:
      - sentences:
          - "welke wekkers heb ik"
          - "hoe laat gaat (de|mijn) wekker"
lists:
  alarm_day:
    values: ["morgen", "morgenochtend", "elke dag", "doordeweeks"]
