# These sentences are model-written.
version: 1
language: nl
intents:
  StartStopwatch:
    data:
      - sentences: ["start de stopwatch"]
  StopStopwatch:
    data:
      - sentences: ["stop de stopwatch"]
  ResumeStopwatch:
    data:
      - sentences: ["hervat de stopwatch"]
  ResetStopwatch:
    data:
      - sentences: ["reset de stopwatch"]
  StopwatchStatus:
    data:
      - sentences: ["hoe lang loopt de stopwatch"]
