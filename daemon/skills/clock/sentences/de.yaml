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
      - metadata: {exact: true}
        sentences: ["wie (spät|viel Uhr) ist es [jetzt|gerade] in {known_place:place}"]
  GetDate:
    data:
      - sentences:
          - "(welches Datum|welcher Tag|der Wievielte) ist heute"
          - "(welches Datum|welchen Tag) haben wir [heute]"
      - metadata: {exact: true}
        sentences: ["(welches Datum|welcher Tag|welcher Wochentag|wann) ist {when}"]
  DaysUntil:
    data:
      - metadata: {exact: true}
        sentences: ["wie (viele Tage|lange) [sind es|ist es] [noch] bis [zum] {when}"]
lists:
  when: {type: when}
  known_place: {type: place}
