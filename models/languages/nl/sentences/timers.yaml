# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft]
intents:
  StartTimer:
    data:
      - sentences: ["[(zet|start) een] timer (voor|van|op) <length>"]
  CancelTimer:
    data:
      - sentences: ["(annuleer|stop) de timer"]
  PauseTimer:
    data:
      - sentences: ["pauzeer de timer"]
  ResumeTimer:
    data:
      - sentences: ["hervat de timer"]
  TimerStatus:
    data:
      - sentences: ["hoe lang (nog|duurt de timer nog)"]
expansion_rules:
  length: "(<seconds>|<minutes> [[en] <seconds>]|<hours> [[en] <minutes>])"
  seconds: "{seconds} seconde[n]"
  minutes: "{minutes} (minuut|minuten)"
  hours: "{hours} uur"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
