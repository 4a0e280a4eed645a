# These sentences are model-written.
version: 1
language: de
intents:
  PlayNoise:
    data:
      - metadata: {reword: false}
        sentences: ["spiel (weißes Rauschen|Regengeräusche|Meeresrauschen)"]
