# These sentences are model-written.
version: 1
language: it
intents:
  SpeakSlower:
    data:
      - metadata: {reword: false}
        sentences: ["parla più lentamente"]
  SpeakFaster:
    data:
      - metadata: {reword: false}
        sentences: ["parla più velocemente"]
  SpeakNormally:
    data:
      - metadata: {reword: false}
        sentences: ["parla normalmente"]
