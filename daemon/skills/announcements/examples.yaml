en:
  - "tell everyone dinner is ready"
