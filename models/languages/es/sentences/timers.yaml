# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  StartTimer:
    data:
      - sentences: ["[(pon|ponme|inicia) un] temporizador (de|para) <length>"]
      - metadata: {reword: false}
        sentences: ["[(pon|ponme|inicia) un] temporizador (de|para) {any_length}"]
  CancelTimer:
    data:
      - sentences: ["(cancela|borra|para) (el temporizador|todos los temporizadores)"]
  PauseTimer:
    data:
      - sentences: ["pausa el temporizador"]
  ResumeTimer:
    data:
      - sentences: ["(reanuda|continúa) el temporizador"]
  TimerStatus:
    data:
      - sentences: ["cuánto [tiempo] (queda|falta) [en el temporizador]"]
  ExtendTimer:
    data:
      - sentences: ["(añade|agrega) <length> al temporizador"]
  ShortenTimer:
    data:
      - sentences: ["(quita|resta) <length> (al|del) temporizador"]
expansion_rules:
  length: "(<seconds>|<minutes> [[y] <seconds>]|<hours> [[y] <minutes>])"
  seconds: "{seconds} segundo[s]"
  minutes: "{minutes} minuto[s]"
  hours: "{hours} hora[s]"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
  any_length: {type: hours_minutes_seconds}
