# These sentences are model-written.
version: 1
language: en
intents:
  SpeakSlower:
    data:
      - metadata: {reword: false}
        sentences: ["speak (more slowly|slower)"]
  SpeakFaster:
    data:
      - metadata: {reword: false}
        sentences: ["speak faster"]
  SpeakNormally:
    data:
      - metadata: {reword: false}
        sentences: ["speak normally"]
