# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  SetVolume:
    data:
      - sentences: ["[pon el] volumen (a|al) {volume}[ ][%|por ciento]"]
  VolumeUp:
    data:
      - sentences: ["([habla] más alto|sube el volumen)"]
  VolumeDown:
    data:
      - sentences: ["([habla] más bajo|baja el volumen)"]
  Mute:
    data:
      - sentences: ["(quita el sonido|silencia el altavoz)"]
  Unmute:
    data:
      - sentences: ["(activa|vuelve a poner) el sonido"]
lists:
  volume: {range: {from: 0, to: 100}}
