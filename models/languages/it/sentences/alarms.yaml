# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  EnableAlarm:
    data:
      - metadata: {reword: false}
        sentences: ["riattiva la sveglia"]
  Awake:
    data:
      - metadata: {reword: false}
        sentences: ["sono (sveglio|in piedi)"]
  SetAlarm:
    data:
      - sentences:
          - "svegliami [{alarm_day:when}] alle {0..24:hour} [e {1..59:minute}]"
          - "(imposta|metti) (una|la) sveglia [{alarm_day:when}] alle {0..24:hour} [e {1..59:minute}]"
  CancelAlarm:
    data:
      - sentences:
          - "(cancella|annulla) (la sveglia|tutte le sveglie)"
  AlarmStatus:
    data:
      - sentences:
          - "quali sveglie ho"
          - "a che ora suona la sveglia"
lists:
  alarm_day:
    values: ["domani", "domattina", "tutti i giorni", "nei giorni feriali"]
