# These sentences are model-written.
version: 1
language: es
intents:
  PlayNoise:
    data:
      - metadata: {reword: false}
        sentences: ["pon (ruido blanco|sonido de lluvia|sonido de olas)"]
