# These sentences are model-written.
version: 1
language: es
intents:
  DoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["activa no molestar"]
  EndDoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["desactiva no molestar"]
