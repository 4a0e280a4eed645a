# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  Pause:
    data:
      - sentences: ["(pausa|metti in pausa|ferma la musica)"]
  Resume:
    data:
      - sentences: ["riprendi la musica"]
  Next:
    data:
      - sentences: ["(prossima canzone|brano successivo)"]
  Previous:
    data:
      - sentences: ["(canzone|brano) precedente"]
  NowPlaying:
    data:
      - sentences: ["che canzone è questa"]
  PlayMedia:
    data:
      - sentences: ["(metti [della] musica|riproduci {media_name:query})"]
lists:
  media_name: {wildcard: true}
