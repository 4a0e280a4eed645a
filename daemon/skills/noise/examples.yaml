en:
  - "play white noise"
  - "play rain for half an hour"
  - "stop the white noise"
