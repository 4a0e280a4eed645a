version: 1
language: en
skip_words: [please]
intents:
  Describe:
    data:
      - sentences:
          - "what (do|can) you see"
          - "what does the camera see"
          - "describe (the picture|what you see)"
