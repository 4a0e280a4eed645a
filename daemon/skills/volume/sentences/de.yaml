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
lists:
  volume: {range: {from: 0, to: 100}}
