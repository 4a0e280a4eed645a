# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  SetVolume:
    data:
      - sentences: ["[(stell[e]|setz[e]) die] Lautstärke [auf] {volume}[ ][%|Prozent]"]
  VolumeUp:
    data:
      - sentences: ["[mach|sprich] lauter"]
  VolumeDown:
    data:
      - sentences: ["[mach|sprich] leiser"]
  Mute:
    data:
      - sentences: ["(Ton aus|stumm[ ]schalten|schalt[e] den Ton aus)"]
  Unmute:
    data:
      - sentences: ["(Ton [wieder] an|schalt[e] den Ton [wieder] (an|ein))"]
lists:
  volume: {range: {from: 0, to: 100}}
