# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft]
intents:
  Help:
    data:
      - sentences:
          - "wat (kun je [allemaal]|kan ik je vragen)"
          - "hulp bij {help_topic:topic}"
lists:
  help_topic:
    values:
      - {in: wekkers, out: alarms}
      - {in: rekenen, out: calculator}
      - {in: de tijd, out: clock}
      - {in: lijsten, out: lists}
      - {in: muziek, out: media}
      - {in: herinneringen, out: reminders}
      - {in: timers, out: timers}
      - {in: het volume, out: volume}
      - {in: het weer, out: weather}
