version: 1
language: es
intents:
  ListDelayedCommands:
    data:
      - {sentences: ["qué órdenes están (programadas|pendientes)"], metadata: {exact: true}}
  CancelDelayedCommand:
    data:
      - {sentences: ["cancela la orden [programada]"], metadata: {exact: true}}
  CancelDelayedCommands:
    data:
      - {sentences: ["cancela [todas] las órdenes programadas"], metadata: {exact: true}}
