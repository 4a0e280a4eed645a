en:
  - "set a timer for ten minutes"
  - "set a 9 minute pasta timer"
  - "how long is left"
  - "add five minutes to the timer"
  - "pause the timer"
  - "cancel the pasta timer"
