# These sentences are model-written.
version: 1
language: de
intents:
  SpeakSlower:
    data:
      - metadata: {reword: false}
        sentences: ["sprich langsamer"]
  SpeakFaster:
    data:
      - metadata: {reword: false}
        sentences: ["sprich schneller"]
  SpeakNormally:
    data:
      - metadata: {reword: false}
        sentences: ["sprich wieder normal"]
