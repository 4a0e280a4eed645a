# These sentences are model-written.
version: 1
language: es
intents:
  ConvertUnits:
    data:
      - sentences: ["cuánto pesa una (taza|cucharada) de (harina|azúcar|mantequilla|arroz)"]
        metadata: {reword: false}
