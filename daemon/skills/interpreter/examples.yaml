en:
  - "how do you say good morning in French"
