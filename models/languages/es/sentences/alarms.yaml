# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  EnableAlarm:
    data:
      - metadata: {reword: false}
        sentences: ["reactiva mi alarma"]
  Awake:
    data:
      - metadata: {reword: false}
        sentences: ["estoy (despierto|despierta)"]
  SetAlarm:
    data:
      - sentences:
          - "despiértame [{alarm_day:when}] a las {0..24:hour} [[y] {1..59:minute}]"
          - "pon (una alarma|la alarma|el despertador) [{alarm_day:when}] (a|para) las {0..24:hour} [[y] {1..59:minute}]"
      - metadata: {reword: false}
        sentences:
          - "despiértame [{when}]"
          - "pon (una alarma|el despertador) [{when}]"
  CancelAlarm:
    data:
      - sentences: ["(cancela|borra|quita) ((la|mi) alarma|todas (las|mis) alarmas)"]
  AlarmStatus:
    data:
      - sentences:
          - "qué alarmas tengo"
          - "a qué hora suena (la|mi) alarma"
  Snooze:
    data:
      - sentences: ["(pospón la alarma|déjame dormir)"]
lists:
  when: {type: when}
  alarm_day:
    values: ["mañana", "todos los días", "entre semana"]
