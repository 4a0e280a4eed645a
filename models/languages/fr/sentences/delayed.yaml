version: 1
language: fr
intents:
  ListDelayedCommands:
    data:
      - {sentences: ["quelles commandes sont (programmées|en attente)"], metadata: {exact: true}}
  CancelDelayedCommand:
    data:
      - {sentences: ["annule la commande [programmée]"], metadata: {exact: true}}
  CancelDelayedCommands:
    data:
      - {sentences: ["annule [toutes] les commandes programmées"], metadata: {exact: true}}
