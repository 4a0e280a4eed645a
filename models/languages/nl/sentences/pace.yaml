# These sentences are model-written.
version: 1
language: nl
intents:
  SpeakSlower:
    data:
      - sentences: ["praat langzamer"]
  SpeakFaster:
    data:
      - sentences: ["praat sneller"]
  SpeakNormally:
    data:
      - sentences: ["praat weer normaal"]
