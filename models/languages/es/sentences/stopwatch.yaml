# These sentences are model-written.
version: 1
language: es
intents:
  StartStopwatch:
    data:
      - sentences: ["inicia el cronómetro"]
  StopStopwatch:
    data:
      - sentences: ["detén el cronómetro"]
  ResumeStopwatch:
    data:
      - sentences: ["reanuda el cronómetro"]
  ResetStopwatch:
    data:
      - sentences: ["reinicia el cronómetro"]
  StopwatchStatus:
    data:
      - sentences: ["cuánto marca el cronómetro"]
