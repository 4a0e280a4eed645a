# These sentences are model-written.
version: 1
language: de
intents:
  DoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["bitte nicht stören"]
  EndDoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["beende nicht stören"]
