version: 1
language: nl
intents:
  ListDelayedCommands:
    data:
      - {sentences: ["welke opdrachten (wachten|staan gepland)"], metadata: {exact: true}}
  CancelDelayedCommand:
    data:
      - {sentences: ["annuleer de [geplande] opdracht"], metadata: {exact: true}}
  CancelDelayedCommands:
    data:
      - {sentences: ["annuleer (alle|de) geplande opdrachten"], metadata: {exact: true}}
