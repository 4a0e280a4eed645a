# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  Pause:
    data:
      - sentences: ["(Pause|[die] Musik (anhalten|pausieren|stoppen)|halt[e] die Musik an|stopp[e] die Musik)"]
  Resume:
    data:
      - sentences: ["(weiterspielen|spiel[e] weiter|[die] Musik fortsetzen)"]
  Next:
    data:
      - sentences: ["(nächstes Lied|nächster (Titel|Song))"]
  Previous:
    data:
      - sentences: ["(vorheriges Lied|vorheriger (Titel|Song))"]
  NowPlaying:
    data:
      - sentences: ["(was läuft gerade|welches Lied ist das|wie heißt (das|dieses) Lied)"]
  PlayMedia:
    data:
      - sentences: ["spiel[e] [etwas] Musik"]
      - sentences: ["spiel[e] [(etwas|Musik) von [den]] {media_name:query}"]
lists:
  media_name: {wildcard: true}
