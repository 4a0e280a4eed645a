version: 1
language: en
intents:
  StartStopwatch:
    data:
      - sentences: ["start (a|the) stopwatch"]
  StopStopwatch:
    data:
      - sentences: ["(stop|pause) the stopwatch"]
  ResumeStopwatch:
    data:
      - sentences: ["resume the stopwatch"]
  ResetStopwatch:
    data:
      - sentences: ["reset the stopwatch"]
  StopwatchStatus:
    data:
      - sentences: ["check the stopwatch"]
