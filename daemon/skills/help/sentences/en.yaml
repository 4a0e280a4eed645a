version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  Help:
    data:
      - sentences: ["what can I (ask [you]|say)", "what can you do"]
        metadata: {reword: false}
