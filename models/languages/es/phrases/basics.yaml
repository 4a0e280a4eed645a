# These phrases are model-written.
version: 1
phrases:
  repeat: >-
    (repite|repetir) [eso] | repítelo | qué (has dicho|dijiste) | dilo otra vez
  stop: >-
    para [ya] | basta [ya] | cállate | stop | detente | alto
  never_mind: >-
    olvídalo | déjalo | cancela[r] [eso] | no importa | no gracias | da igual
  not_for_you: >-
    no hablaba contigo | no era para ti | no te he llamado
  snooze: pospón | posponer | pospone | aplaza[r] | snooze
  ring: "(la alarma|el (despertador|temporizador|recordatorio))"
  length: "[por|durante] ({duration:length}|{1..99:length}|{more_time:length})"
  more: "[dame|déjame] {more_time:length}"
