# These sentences are model-written.
version: 1
language: it
intents:
  DoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["attiva non disturbare"]
  EndDoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["disattiva non disturbare"]
