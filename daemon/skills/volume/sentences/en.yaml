version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetVolume:
    data:
      - sentences: ["[set [the|your]] volume [to] {volume} [percent]"]
  VolumeUp:
    data:
      - sentences: ["([speak] louder|speak up|volume up|turn (up (the|your) volume|(the|your) volume up))"]
  VolumeDown:
    data:
      - sentences: ["([speak] quieter|volume down|turn (down (the|your) volume|(the|your) volume down))"]
  Mute:
    data:
      - sentences: ["mute [the (sound|music)]"]
        metadata: {reword: false}
  Unmute:
    data:
      - sentences: ["unmute [the (sound|music)]"]
        metadata: {reword: false}
lists:
  volume: {range: {from: 0, to: 100}}
