version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  Help:
    data:
      - sentences: ["what can I (ask [you]|say)", "what can you do"]
        metadata: {reword: false}
      - sentences:
          - "(help|what (are your skills|do you understand))"
          - "(help (with|on)|what can I (ask [you]|say) about) [the] {help_topic:topic}"
        metadata: {exact: true}
lists:
  help_topic: {wildcard: true}
