# These sentences are model-written.
version: 1
language: nl
intents:
  FlipCoin:
    data:
      - sentences: ["gooi een munt", "kop of munt"]
  RollDice:
    data:
      - sentences: ["gooi een dobbelsteen"]
  PickNumber:
    data:
      - sentences: ["kies een getal"]
