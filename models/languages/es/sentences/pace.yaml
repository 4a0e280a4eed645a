# These sentences are model-written.
version: 1
language: es
intents:
  SpeakSlower:
    data:
      - sentences: ["habla más despacio"]
  SpeakFaster:
    data:
      - sentences: ["habla más rápido"]
  SpeakNormally:
    data:
      - sentences: ["habla normal"]
