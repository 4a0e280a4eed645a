en:
  - "who was Marie Curie"
  - "forget our conversation"
