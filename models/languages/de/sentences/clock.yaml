# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  GetTime:
    data:
      - sentences:
          - "wie (spät|viel Uhr) ist es [jetzt|gerade]"
          - "wieviel Uhr ist es"
          - "sag mir die Uhrzeit"
  GetDate:
    data:
      - sentences:
          - "(welches Datum|welcher Tag|der Wievielte) ist heute"
          - "(welches Datum|welchen Tag) haben wir [heute]"
