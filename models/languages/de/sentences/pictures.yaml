# These sentences are model-written.
version: 1
language: de
intents:
  Describe:
    data:
      - sentences: ["was (siehst du|sieht die Kamera)"]
