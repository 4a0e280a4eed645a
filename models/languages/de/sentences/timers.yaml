# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  StartTimer:
    data:
      - sentences: ["[(stell[e]|start[e]|setz[e]) [einen|den]] Timer (auf|für) <length>"]
      - metadata: {reword: false}
        sentences: ["[(stell[e]|start[e]|setz[e]) [einen|den]] Timer (auf|für) {any_length}"]
  CancelTimer:
    data:
      - sentences:
          - "[den] Timer (abbrechen|löschen|stoppen)"
          - "(lösch[e]|stopp[e]) (den|alle) Timer"
  PauseTimer:
    data:
      - sentences:
          - "[den] Timer (anhalten|pausieren)"
          - "halt[e] den Timer an"
  ResumeTimer:
    data:
      - sentences:
          - "[den] Timer fortsetzen"
          - "setz[e] den Timer fort"
  TimerStatus:
    data:
      - sentences: ["wie lange (noch|läuft der Timer noch)"]
  ExtendTimer:
    data:
      - sentences: ["verlänger[e] den Timer um <length>"]
  ShortenTimer:
    data:
      - sentences: ["verkürz[e] den Timer um <length>"]
expansion_rules:
  length: "(<seconds>|<minutes> [[und] <seconds>]|<hours> [[und] <minutes>])"
  seconds: "{seconds} Sekunde[n]"
  minutes: "{minutes} Minute[n]"
  hours: "{hours} Stunde[n]"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
  any_length: {type: hours_minutes_seconds}
