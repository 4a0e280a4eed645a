# These sentences are model-written.
version: 1
language: es
intents:
  FlipCoin:
    data:
      - sentences: ["lanza una moneda", "cara o cruz"]
  RollDice:
    data:
      - sentences: ["tira un dado"]
  PickNumber:
    data:
      - sentences: ["elige un número"]
