en:
  - "undo that"
  - "what did you hear me say"
