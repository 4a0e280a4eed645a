# These sentences are model-written.
version: 1
language: de
intents:
  ConvertUnits:
    data:
      - sentences: ["wie viel Gramm (ist eine Tasse|sind zwei Tassen|ist ein Esslöffel) (Mehl|Zucker|Butter|Reis)"]
        metadata: {reword: false}
