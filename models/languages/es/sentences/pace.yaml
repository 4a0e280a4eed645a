# These sentences are model-written.
version: 1
language: es
intents:
  SpeakSlower:
    data:
      - metadata: {reword: false}
        sentences: ["habla más despacio"]
  SpeakFaster:
    data:
      - metadata: {reword: false}
        sentences: ["habla más rápido"]
  SpeakNormally:
    data:
      - metadata: {reword: false}
        sentences: ["habla normal"]
