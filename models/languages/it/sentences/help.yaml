# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  Help:
    data:
      - sentences:
          - "[che] cosa (sai fare|puoi fare|posso chiederti)"
          - "aiuto con {help_topic:topic}"
lists:
  help_topic:
    values:
      - {in: le sveglie, out: alarms}
      - {in: i calcoli, out: calculator}
      - {in: l'ora, out: clock}
      - {in: le liste, out: lists}
      - {in: la musica, out: media}
      - {in: i promemoria, out: reminders}
      - {in: i timer, out: timers}
      - {in: il volume, out: volume}
      - {in: il meteo, out: weather}
