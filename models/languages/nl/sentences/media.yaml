# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft]
intents:
  Pause:
    data:
      - sentences: ["(pauze|pauzeer de muziek|stop de muziek)"]
  Resume:
    data:
      - sentences: ["(speel verder|hervat de muziek)"]
  Next:
    data:
      - sentences: ["volgende nummer"]
  Previous:
    data:
      - sentences: ["vorige nummer"]
  NowPlaying:
    data:
      - sentences: ["welk nummer is dit"]
  PlayMedia:
    data:
      - sentences: ["(speel muziek|speel {media_name:query})"]
lists:
  media_name: {wildcard: true}
