# These sentences are model-written.
version: 1
language: nl
intents:
  PlayNoise:
    data:
      - metadata: {reword: false}
        sentences: ["speel (witte ruis|regengeluiden|zeegeluiden)"]
