# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  GetTime:
    data:
      - sentences: ["che (ore sono|ora è)"]
  GetDate:
    data:
      - sentences: ["che giorno è [oggi]"]
