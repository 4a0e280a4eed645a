# These sentences are model-written.
version: 1
language: en
intents:
  SpeakSlower:
    data:
      - sentences: ["speak (more slowly|slower)"]
  SpeakFaster:
    data:
      - sentences: ["speak faster"]
  SpeakNormally:
    data:
      - sentences: ["speak normally"]
