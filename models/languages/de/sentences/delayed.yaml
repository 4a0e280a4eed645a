version: 1
language: de
intents:
  ListDelayedCommands:
    data:
      - {sentences: ["welche Befehle (warten|sind geplant)"], metadata: {exact: true}}
  CancelDelayedCommand:
    data:
      - {sentences: ["lösche den [geplanten] Befehl"], metadata: {exact: true}}
  CancelDelayedCommands:
    data:
      - {sentences: ["lösche (alle|die) geplanten Befehle"], metadata: {exact: true}}
