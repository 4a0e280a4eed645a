# These sentences are model-written.
version: 1
language: nl
intents:
  SpeakSlower:
    data:
      - metadata: {reword: false}
        sentences: ["praat langzamer"]
  SpeakFaster:
    data:
      - metadata: {reword: false}
        sentences: ["praat sneller"]
  SpeakNormally:
    data:
      - metadata: {reword: false}
        sentences: ["praat weer normaal"]
