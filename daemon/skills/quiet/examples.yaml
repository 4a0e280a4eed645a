en:
  - "do not disturb until seven"
  - "turn off do not disturb"
  - "what did I miss"
