# These sentences are model-written.
version: 1
language: de
intents:
  DoNotDisturb:
    data:
      - sentences: ["bitte nicht stören"]
  EndDoNotDisturb:
    data:
      - sentences: ["beende nicht stören"]
