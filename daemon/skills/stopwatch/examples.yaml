en:
  - "start the stopwatch"
  - "how long has the stopwatch been running"
  - "stop the stopwatch"
