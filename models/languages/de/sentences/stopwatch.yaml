# These sentences are model-written.
version: 1
language: de
intents:
  StartStopwatch:
    data:
      - sentences: ["starte die Stoppuhr"]
  StopStopwatch:
    data:
      - sentences: ["stoppe die Stoppuhr"]
  ResumeStopwatch:
    data:
      - sentences: ["Stoppuhr fortsetzen"]
  ResetStopwatch:
    data:
      - sentences: ["Stoppuhr zurücksetzen"]
  StopwatchStatus:
    data:
      - sentences: ["was zeigt die Stoppuhr"]
