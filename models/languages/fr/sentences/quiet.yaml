# These sentences are model-written.
version: 1
language: fr
intents:
  DoNotDisturb:
    data:
      - sentences: ["ne pas déranger"]
  EndDoNotDisturb:
    data:
      - sentences: ["désactive ne pas déranger"]
