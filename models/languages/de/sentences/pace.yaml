# These sentences are model-written.
version: 1
language: de
intents:
  SpeakSlower:
    data:
      - sentences: ["sprich langsamer"]
  SpeakFaster:
    data:
      - sentences: ["sprich schneller"]
  SpeakNormally:
    data:
      - sentences: ["sprich wieder normal"]
