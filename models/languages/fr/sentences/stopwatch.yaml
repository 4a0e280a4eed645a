# These sentences are model-written.
version: 1
language: fr
intents:
  StartStopwatch:
    data:
      - sentences: ["lance le chronomètre"]
  StopStopwatch:
    data:
      - sentences: ["arrête le chronomètre"]
  ResumeStopwatch:
    data:
      - sentences: ["reprends le chronomètre"]
  ResetStopwatch:
    data:
      - sentences: ["réinitialise le chronomètre"]
  StopwatchStatus:
    data:
      - sentences: ["où en est le chronomètre"]
