# These phrases are model-written.
version: 1
phrases:
  stopwatch: "[el|un|mi] cronómetro"
  it: "lo"
  start: "inicia[r] | empieza | arranca[r] | pon[er|me] [en marcha] | activa[r] | enciende"
  restart: "vuelve a (iniciar|empezar) | empieza de nuevo"
  from_zero: "(desde|de) cero"
  time_me: "cronométrame | empieza a cronometrar"
  stop: "para[r] | detén | detener | pausa[r] | apaga[r]"
  stop_timing: "(deja|para) de cronometrar"
  done: "[ya] (terminé|he terminado) | listo"
  resume: "reanuda[r] | continúa | continuar | sigue [con]"
  reset: "reinicia[r] | borra[r] | cancela[r] | resetea | a cero"
  let: "pon"
  read: "cuánto [tiempo] (lleva|va|marca) | [el] tiempo | cómo va"
  elapsed: "cuánto [tiempo] (ha pasado|he tardado|llevo)"
