# These sentences are model-written.
version: 1
language: en
intents:
  DoNotDisturb:
    data:
      - sentences: ["[(turn|switch|put) on] do not disturb [for {length}]", "(turn|switch|put) do not disturb on [for {length}]"]
  EndDoNotDisturb:
    data:
      - sentences: ["(turn|switch) (off do not disturb|do not disturb off)"]
lists:
  length: {type: duration}
