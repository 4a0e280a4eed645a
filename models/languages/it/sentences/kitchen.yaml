# These sentences are model-written.
version: 1
language: it
intents:
  ConvertUnits:
    data:
      - sentences: ["quanto pesa (una tazza|un cucchiaio) di (farina|zucchero|burro|riso)"]
        metadata: {reword: false}
