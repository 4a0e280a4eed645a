# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  SetVolume:
    data:
      - sentences: ["[(mets|mettez|règle|réglez) le] volume à {volume}[ ][%|pour cent]"]
  VolumeUp:
    data:
      - sentences: ["([parle[z]] plus fort|monte[z] le (son|volume))"]
  VolumeDown:
    data:
      - sentences: ["([parle[z]] moins fort|baisse[z] le (son|volume))"]
  Mute:
    data:
      - sentences: ["coupe[z] le son"]
  Unmute:
    data:
      - sentences: ["(remets|remettez) le son"]
lists:
  volume: {range: {from: 0, to: 100}}
