# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  Repeat:
    data:
      - sentences: ["(repite [eso]|qué has dicho)"]
  Stop:
    data:
      - sentences: ["(para|basta|cállate|stop)"]
  Nevermind:
    data:
      - sentences: ["(olvídalo|déjalo|cancela|no importa)"]
  NotForYou:
    data:
      - metadata: {exact: true}
        sentences: ["(no hablaba contigo|no era para ti|no te he llamado)"]
