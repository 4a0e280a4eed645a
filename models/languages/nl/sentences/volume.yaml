# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft]
intents:
  SetVolume:
    data:
      - sentences: ["[zet het] volume op {volume}[ ][%|procent]"]
  VolumeUp:
    data:
      - sentences: ["([zet het geluid] harder|volume omhoog)"]
  VolumeDown:
    data:
      - sentences: ["([zet het geluid] zachter|volume omlaag)"]
  Mute:
    data:
      - sentences: ["[zet het] geluid uit"]
  Unmute:
    data:
      - sentences: ["[zet het] geluid aan"]
lists:
  volume: {range: {from: 0, to: 100}}
