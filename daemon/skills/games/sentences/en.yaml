version: 1
language: en
intents:
  FlipCoin:
    data:
      - sentences: ["(flip|toss) a coin", "heads or tails"]
  RollDice:
    data:
      - sentences: ["(roll|throw) (a die|a dice|the dice|two dice)"]
  PickNumber:
    data:
      - sentences: ["pick a [random] number"]
