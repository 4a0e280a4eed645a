version: 1
language: it
intents:
  ListDelayedCommands:
    data:
      - {sentences: ["quali comandi sono (programmati|in attesa)"], metadata: {exact: true}}
  CancelDelayedCommand:
    data:
      - {sentences: ["annulla il comando [programmato]"], metadata: {exact: true}}
  CancelDelayedCommands:
    data:
      - {sentences: ["annulla [tutti] i comandi programmati"], metadata: {exact: true}}
