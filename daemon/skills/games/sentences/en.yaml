version: 1
language: en
intents:
  FlipCoin:
    data:
      - sentences: ["(flip|toss) [a|the] coin [I (call|pick) (heads|tails)]", "heads or tails"]
  RollDice:
    data:
      - sentences: ["(roll|throw) (a die|a dice|the dice|two dice)"]
      - sentences: ["(roll|throw) (a|an) {2..20:sides} sided (die|dice)"]
  PickNumber:
    data:
      - sentences: ["pick a [random] number"]
