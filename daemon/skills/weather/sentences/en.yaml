version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  GetWeather:
    data:
      - sentences: ["(what's|what is) the weather [like] [today|tomorrow]", "will it rain [today|tomorrow]"]
        metadata: {reword: false}
