version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  Repeat:
    data:
      - sentences: ["(repeat [that]|say that again|what did you say)"]
  Stop:
    data:
      - sentences: ["(stop [it|that]|be quiet)"]
  Nevermind:
    data:
      - sentences: ["(never mind|nevermind|forget (it|that)|cancel [that])"]
  NotForYou:
    data:
      - metadata: {exact: true}
        sentences:
          - "(that|this|it) (wasn't|was not) [meant] for you"
          - "I (wasn't|was not) talking to you"
          - "(nobody called|I didn't call) you"
