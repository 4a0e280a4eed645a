en:
  - "how many grams is a cup of flour"
  - "what's half of three quarters of a cup"
  - "what's gas mark 6 in Celsius"
  - "how much does a stick of butter weigh"
