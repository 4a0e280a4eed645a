# `louder` says by itself that it is about sound. `up` needs `sound` or `it` beside it.
version: 1
intents:
  VolumeUp:
    may: turn sound music voice it step much
    frames:
      - louder
      - up sound|music|voice
      - turn up it
      - top sound|music|voice|it
      - {needs: "more|up", after: VolumeUp}
      - {needs: up, after: VolumeDown SetVolume}
  VolumeDown:
    may: turn sound music voice it step much
    frames:
      - quieter
      - down sound|music|voice
      - turn down it
      - {needs: "more|down", after: VolumeDown}
      - {needs: down, after: VolumeUp SetVolume}
  SetVolume:
    unless: something_to
    may: turn sound music voice light_verb
    flags: sound music voice up down quieter
    frames:
      - sound|voice level|number|extreme [up|down|louder|quieter]
      - music level [up|down|louder|quieter]
      - turn it up|down level|extreme
      - turn it extreme
      - turn it out_of_ten [up|down]
      - {needs: "[it] out_of_ten [up|down]", after: PlayMedia Resume PlayNoise SetVolume VolumeUp VolumeDown}
      - {needs: it up|down level, after: PlayMedia Resume PlayNoise}
      - louder|quieter level
      - set sound
      - {needs: instead level|number, after: VolumeUp VolumeDown SetVolume}
      - {needs: "[it] [up|down] level", after: VolumeUp VolumeDown SetVolume}
      - {needs: level|number|extreme, asked: volume}
  Mute:
    may: turn sound music voice it speaker length microphone
    flags: microphone
    frames:
      - mute
      - silence
      - off sound|speaker
  Unmute:
    may: turn sound music voice it speaker
    frames:
      - unmute
      - back_on sound
