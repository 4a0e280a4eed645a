# These sentences are model-written.
version: 1
language: it
intents:
  FlipCoin:
    data:
      - sentences: ["lancia una moneta", "testa o croce"]
  RollDice:
    data:
      - sentences: ["lancia un dado"]
  PickNumber:
    data:
      - sentences: ["scegli un numero"]
