# These sentences are model-written.
version: 1
language: it
intents:
  StartStopwatch:
    data:
      - sentences: ["avvia il cronometro"]
  StopStopwatch:
    data:
      - sentences: ["ferma il cronometro"]
  ResumeStopwatch:
    data:
      - sentences: ["riprendi il cronometro"]
  ResetStopwatch:
    data:
      - sentences: ["azzera il cronometro"]
  StopwatchStatus:
    data:
      - sentences: ["quanto segna il cronometro"]
