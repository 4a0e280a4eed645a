# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  SetVolume:
    data:
      - sentences: ["[imposta il] volume (a|al) {volume}[ ][%|per cento]"]
  VolumeUp:
    data:
      - sentences: ["alza il volume"]
  VolumeDown:
    data:
      - sentences: ["abbassa il volume"]
  Mute:
    data:
      - sentences: ["togli l'audio"]
  Unmute:
    data:
      - sentences: ["riattiva l'audio"]
lists:
  volume: {range: {from: 0, to: 100}}
