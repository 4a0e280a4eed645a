# These sentences are model-written.
version: 1
language: fr
intents:
  DoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["ne pas déranger"]
  EndDoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["désactive ne pas déranger"]
