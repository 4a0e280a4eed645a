version: 1
en:
  - who was Marie Curie
  - forget our conversation
