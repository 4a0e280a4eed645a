# These sentences are model-written.
version: 1
language: it
intents:
  DoNotDisturb:
    data:
      - sentences: ["attiva non disturbare"]
  EndDoNotDisturb:
    data:
      - sentences: ["disattiva non disturbare"]
