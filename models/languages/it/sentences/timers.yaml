# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  StartTimer:
    data:
      - sentences: ["[(imposta|avvia|metti) un] timer (di|per) <length>"]
  CancelTimer:
    data:
      - sentences: ["(annulla|cancella|ferma) il timer"]
  PauseTimer:
    data:
      - sentences: ["metti in pausa il timer"]
  ResumeTimer:
    data:
      - sentences: ["riprendi il timer"]
  TimerStatus:
    data:
      - sentences: ["quanto [tempo] manca [al timer]"]
expansion_rules:
  length: "(<seconds>|<minutes> [[e] <seconds>]|<hours> [[e] <minutes>])"
  seconds: "{seconds} (secondo|secondi)"
  minutes: "{minutes} (minuto|minuti)"
  hours: "{hours} (ora|ore)"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
