version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetVolume:
    data:
      - sentences: ["[set [the|your]] volume to {volume} [percent]"]
      - sentences:
          - "[(set|turn|put) [the]] <sound> [up|down] to {volume}[ ][percent|%]"
          - "([(set|turn) [the|your]] (volume|<sound>) [up|down] to {named_volume:volume}|{named_volume:volume} volume)"
        metadata: {exact: true}
  VolumeUp:
    data:
      - sentences: ["([speak] louder|speak up|volume up|turn (up (the|your) volume|(the|your) volume up))"]
      - sentences:
          - "(turn (it|[the] <sound>) up|turn up [the] <sound>|(raise|increase) [the] <sound>|volume up) [<by_a_step>]"
          - "[make (it|the music)] [<a_step>] louder"
        metadata: {exact: true}
  VolumeDown:
    data:
      - sentences: ["([speak] quieter|volume down|turn (down (the|your) volume|(the|your) volume down))"]
      - sentences:
          - "(turn (it|[the] <sound>) down|turn down [the] <sound>|(lower|decrease) [the] <sound>|volume down) [<by_a_step>]"
          - "[make (it|the music)] [<a_step>] (quieter|softer)"
        metadata: {exact: true}
  Mute:
    data:
      - sentences: ["mute [the (sound|music)]"]
        metadata: {reword: false}
      - sentences: ["(mute [it|yourself|[the] (<sound>|speaker[s])]|[turn [the]] sound off) [for {mute_length:length}]"]
        metadata: {exact: true}
  Unmute:
    data:
      - sentences: ["unmute [the (sound|music)]"]
        metadata: {reword: false}
      - sentences: ["(un[ ]mute [it|yourself|[the] (<sound>|speaker[s])]|[turn [the]] sound [back] on)"]
        metadata: {exact: true}
expansion_rules:
  sound: "([your] volume|sound|music [volume])"
  a_step: "(a (bit|little [bit]|lot)|much)"
  by_a_step: "(<a_step>|[by] {volume:step}[ ](percent|%)|by {volume:step})"
lists:
  volume: {range: {from: 0, to: 100}}
  named_volume: {values: [{in: "(max[imum]|full)", out: 100}, {in: half, out: 50}, {in: minimum, out: 5}]}
  mute_length: {type: duration}
