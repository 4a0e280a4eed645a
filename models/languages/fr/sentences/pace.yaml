# These sentences are model-written.
version: 1
language: fr
intents:
  SpeakSlower:
    data:
      - sentences: ["parle plus lentement"]
  SpeakFaster:
    data:
      - sentences: ["parle plus vite"]
  SpeakNormally:
    data:
      - sentences: ["parle normalement"]
