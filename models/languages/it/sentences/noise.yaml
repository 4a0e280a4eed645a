# These sentences are model-written.
version: 1
language: it
intents:
  PlayNoise:
    data:
      - metadata: {reword: false}
        sentences: ["metti il rumore (bianco|della pioggia|del mare)"]
