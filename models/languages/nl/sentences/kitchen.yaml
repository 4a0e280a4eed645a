# These sentences are model-written.
version: 1
language: nl
intents:
  ConvertUnits:
    data:
      - sentences: ["hoeveel weegt een (kop|eetlepel) (bloem|suiker|boter|rijst)"]
        metadata: {reword: false}
