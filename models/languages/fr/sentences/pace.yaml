# These sentences are model-written.
version: 1
language: fr
intents:
  SpeakSlower:
    data:
      - metadata: {reword: false}
        sentences: ["parle plus lentement"]
  SpeakFaster:
    data:
      - metadata: {reword: false}
        sentences: ["parle plus vite"]
  SpeakNormally:
    data:
      - metadata: {reword: false}
        sentences: ["parle normalement"]
