# These sentences are model-written.
version: 1
language: fr
intents:
  ConvertUnits:
    data:
      - sentences: ["combien pèse une (tasse|cuillère à soupe) de (farine|sucre|beurre|riz)"]
        metadata: {reword: false}
