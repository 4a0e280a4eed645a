# These phrases are model-written.
version: 1
phrases:
  stopwatch: "[il|un] [mio] cronometro"
  it: "lo"
  start: "avvia[re] | fai partire | attiva[re] | accendi | inizia"
  restart: "riavvia[re]"
  from_zero: "(a|da) zero"
  time_me: "cronometrami | inizia a cronometrare"
  stop: "ferma[re] | stop[pa] | [metti in] pausa | blocca | spegni | interrompi"
  stop_timing: "smetti di cronometrare | metti <stopwatch> in pausa"
  done: "[ho] finito | fatto"
  resume: "riprendi | continua | fai ripartire"
  reset: "azzera[re] | resetta | cancella | annulla"
  read: "[da] quanto [tempo] | a quanto | [il] tempo | va | è partito"
  elapsed: "quanto tempo (è passato|ci ho messo) | quanto ci ho messo"
