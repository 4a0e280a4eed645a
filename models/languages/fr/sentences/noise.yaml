# These sentences are model-written.
version: 1
language: fr
intents:
  PlayNoise:
    data:
      - metadata: {reword: false}
        sentences: ["mets (du bruit blanc|le bruit de la pluie|le bruit des vagues)"]
