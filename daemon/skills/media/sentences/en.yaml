version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetSleepTimer:
    data:
      - metadata: {reword: false}
        sentences: ["(stop (playing|the (music|radio))|turn (off the music|the music off)) in {length}", "set a sleep timer for {length}"]
  Pause:
    data:
      - sentences: ["pause [[the] (music|song|radio)]", "stop the (music|song|radio)"]
        metadata: {reword: false}
  Resume:
    data:
      - sentences: ["resume [[the] (music|song|radio)]"]
        metadata: {reword: false}
  Next:
    data:
      - sentences: ["next (song|track)", "skip this (song|track)"]
        metadata: {reword: false}
  Previous:
    data:
      - sentences: ["previous (song|track)"]
        metadata: {reword: false}
  NowPlaying:
    data:
      - sentences: ["(what's|what is) playing", "what song is this"]
        metadata: {reword: false}
  PlayMedia:
    data:
      - sentences: ["play [some] music", "play the radio"]
        metadata: {reword: false}
lists:
  length: {type: duration}
