en:
  - "what do you see"
  - "what's at the front door"
