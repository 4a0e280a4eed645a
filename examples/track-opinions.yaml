# The sentences of rate-tracks.yaml. {tone} judges the wildcard's words, or the whole request where it has none.
language: en
intents:
  RateTrack:
    data:
      - sentences:
          - "<track> (is|sounds) {opinion}"
          - "I (think|find) <track> [is] {opinion}"
          - "I [really|absolutely] [do not|don't] (love|like|enjoy|hate|can't stand) <track>"
expansion_rules:
  track: "this (song|track|tune)"
lists:
  opinion: {wildcard: true}
