en:
  - "remind me to take the bins out at 8"
  - "remind me to call Ines in twenty minutes"
  - "remind me to water the plants every Tuesday"
  - "what reminders do I have"
