# These sentences are model-written.
version: 1
language: fr
intents:
  FlipCoin:
    data:
      - sentences: ["lance une pièce", "pile ou face"]
  RollDice:
    data:
      - sentences: ["lance un dé"]
  PickNumber:
    data:
      - sentences: ["choisis un nombre"]
