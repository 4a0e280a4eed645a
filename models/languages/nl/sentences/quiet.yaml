# These sentences are model-written.
version: 1
language: nl
intents:
  DoNotDisturb:
    data:
      - sentences: ["zet niet storen aan"]
  EndDoNotDisturb:
    data:
      - sentences: ["zet niet storen uit"]
