en:
  - "flip a coin"
  - "roll two dice"
  - "pick a number between 1 and 20"
