# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  Repeat:
    data:
      - sentences: ["(ripeti|cosa hai detto)"]
  Stop:
    data:
      - sentences: ["(stop|basta|fermati)"]
  Nevermind:
    data:
      - sentences: ["(lascia (perdere|stare)|annulla)"]
