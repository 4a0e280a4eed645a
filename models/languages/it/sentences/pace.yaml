# These sentences are model-written.
version: 1
language: it
intents:
  SpeakSlower:
    data:
      - sentences: ["parla più lentamente"]
  SpeakFaster:
    data:
      - sentences: ["parla più velocemente"]
  SpeakNormally:
    data:
      - sentences: ["parla normalmente"]
