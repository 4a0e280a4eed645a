# These sentences are model-written.
version: 1
language: de
intents:
  FlipCoin:
    data:
      - sentences: ["wirf eine Münze", "Kopf oder Zahl"]
  RollDice:
    data:
      - sentences: ["wirf einen Würfel"]
  PickNumber:
    data:
      - sentences: ["wähle eine Zahl"]
