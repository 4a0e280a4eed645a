# These sentences are model-written.
version: 1
language: nl
intents:
  DoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["zet niet storen aan"]
  EndDoNotDisturb:
    data:
      - metadata: {reword: false}
        sentences: ["zet niet storen uit"]
