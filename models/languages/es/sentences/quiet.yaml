# These sentences are model-written.
version: 1
language: es
intents:
  DoNotDisturb:
    data:
      - sentences: ["activa no molestar"]
  EndDoNotDisturb:
    data:
      - sentences: ["desactiva no molestar"]
