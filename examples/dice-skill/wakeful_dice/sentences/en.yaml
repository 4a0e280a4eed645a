language: en
intents:
  RollDie:
    data:
      - sentences: ["(roll|throw) (a|the) (die|dice) [with {2..100:sides} sides]"]
  LastRoll:
    data:
      - sentences: ["what did I roll"]
