en:
  - "what does enormous mean"
  - "another word for big"
  - "what's the capital of Peru"
  - "how old is someone born on the 3rd of May 1990"
