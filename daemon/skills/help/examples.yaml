en:
  - "what can I ask you"
  - "help with lists"
