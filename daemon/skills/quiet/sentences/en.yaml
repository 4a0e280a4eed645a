# These sentences are model-written.
version: 1
language: en
intents:
  DoNotDisturb:
    data:
      - sentences: ["[turn on] do not disturb", "do not disturb for {length}"]
  EndDoNotDisturb:
    data:
      - sentences: ["turn off do not disturb"]
lists:
  length: {type: duration}
