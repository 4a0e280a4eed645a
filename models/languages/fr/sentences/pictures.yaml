# These sentences are model-written.
version: 1
language: fr
intents:
  Describe:
    data:
      - sentences: ["(que vois-tu|qu'est-ce que tu vois|que voit la caméra)"]
