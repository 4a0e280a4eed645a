version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  Pause:
    data:
      - sentences: ["pause [[the] (music|song|radio)]", "stop the (music|song|radio)"]
        metadata: {reword: false}
      - sentences:
          - "pause (it|that|this [song|track]|playback|[the|my] (music|track|player|podcast|video))"
          - "stop (playing [[the] music]|playback|music|this song)"
          - "turn (off the music|the music off)"
        metadata: {exact: true}
  Resume:
    data:
      - sentences: ["resume [[the] (music|song|radio)]"]
        metadata: {reword: false}
      - sentences:
          - "(play|unpause [it|the music]|(keep|continue|resume|carry on) playing)"
          - "(resume|continue) (playback|[the|my] (music|track|podcast|video))"
        metadata: {exact: true}
  Next:
    data:
      - sentences: ["next (song|track)", "skip this (song|track)"]
        metadata: {reword: false}
      - sentences: ["(next [one]|skip [it|this [one]|[the] (song|track)]|(play|skip to|go to) [the] next (song|track|one))"]
        metadata: {exact: true}
  Previous:
    data:
      - sentences: ["previous (song|track)"]
        metadata: {reword: false}
      - sentences: ["(previous|go back (a|one) (song|track)|(play|go [back] to) [the] (previous|last) (song|track) [again])"]
        metadata: {exact: true}
  NowPlaying:
    data:
      - sentences: ["(what's|what is) playing", "what song is this"]
        metadata: {reword: false}
      - sentences:
          - "(what's|what is) (playing [right] now|this (song|track) [called]|the name of this (song|track))"
          - "(what|which) (song|track|album|music) is (this|playing) [[right] now]"
          - "(who (sings|is singing) this [song]|what am I listening to)"
        metadata: {exact: true}
  PlayMedia:
    data:
      - sentences: ["play [some] music", "play the radio"]
        metadata: {reword: false}
      - sentences: ["play {media_name:query}", "shuffle my music", "tune [in] to {media_name:station}"]
        metadata: {exact: true}
lists:
  media_name: {wildcard: true}
