# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  Help:
    data:
      - sentences: ["(was kann ich dich fragen|was kannst du [alles])"]
      - sentences: ["Hilfe zum Thema {help_topic:topic}"]
lists:
  help_topic:
    values:
      - {in: Wecker, out: alarms}
      - {in: Rechnen, out: calculator}
      - {in: Uhrzeit, out: clock}
      - {in: Listen, out: lists}
      - {in: Musik, out: media}
      - {in: Erinnerungen, out: reminders}
      - {in: Timer, out: timers}
      - {in: Lautstärke, out: volume}
      - {in: Wetter, out: weather}
