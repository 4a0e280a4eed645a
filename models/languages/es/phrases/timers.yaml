# These phrases are model-written.
version: 1
phrases:
  noun: temporizador | cuenta (atrás|regresiva) | timer | contador
  nouns: temporizadores | timers
  the: el | la | mi | nuestro | este | ese
  onto: al | a | del | de | en | para
  set: pon[me|er|ga|es] | crea[r] | programa[r] | configura[r] | establece[r] | fija[r] | haz[me] | necesito | quiero
  set_too: en marcha
  start: inicia[r] | empieza | empezar | comienza | comenzar | arranca[r] | activa[r]
  new:
    - "[un|una|otro|otra|unos|<the>] [nuevo|segundo] (<noun>|<nouns>) [de {name}]"
    - avísame
    - "[un|el] cronómetro (de|para|por|en) {duration:length}"
  count: ["{2..99:count} <nouns>"]
  named: ["(llamado|llamada|que se llame|con [el] nombre|[y] llámalo) {text:name}", "para [<the>|los|las] {name}"]
  length: ["[de|para|por|en|a|durante|dentro de] {duration:length} [cada uno]", "(de|para) {number:length} [y]"]
  number: "[de|para] {number:length}"
  another: "[y] (otro|otra|uno) [más]"
  timer:
    - "[<onto>] [<the>] <noun>"
    - {"[<onto>] [todos|ambos] [los|mis] [dos] <nouns>": {all: 1}}
  which:
    - "[<onto>] [<the>|los|las] {timers:name}"
    - "[<onto>] [<the>] <noun> ((de|para) {duration:of}|[de|del|para] [<the>|los|las] {timers:name})"
    - "(al|del|el) de {duration:of}"
    - "[<onto>] [<the>] {ordinal:nth} <noun>"
    - {"[<onto>] [<the>] último <noun>": {nth: -1}}
  called: "[<onto>] [<the>] <noun> (llamado {text:name}|[de|del|para] [<the>|los|las] {name})"
  one:
    - "[solo] [<the>] [de|del] [la|los|las] ({timers:name}|{ordinal:nth}|{duration:of})"
    - {"[<the>] último": {nth: -1}}
  all: [{"todos | ambos | los dos": {all: 1}}]
  not_all: no (todos|los dos|ambos)
  but: "(menos|excepto|salvo|pero no) [<the>] [<noun>] [de|del|para] [<the>|los|las] ({timers:kept}|{name:kept})"
  it: lo | le | eso
  cancel: cancela[r|los] | borra[r|los] | elimina[r] | quita[r] | apaga[r] | para[r] | anula[r] | termina[r] | desactiva[r] | stop | ya no (hace falta|necesito|quiero)
  pause: pausa[r|lo] | en pausa | detén | detener | suspende[r]
  pause_too: pon[er|lo] | un momento
  resume: reanuda[r|lo] | continúa | continuar | sigue [con] | retoma[r]
  again: otra vez | de nuevo | desde el principio
  restart: reinicia[r|lo] | restablece[r]
  add: añade[le] | añadir | agrega[r|le] | suma[r|le] | dale | ponle
  extend: aumenta[r] | alarga[r|lo] | amplía | ampliar | extiende | extender | prolonga[r] | incrementa[r]
  extend_too: pon
  more: "[en] {more_time:length}"
  shorten: reduce | reducir | acorta[r|lo] | disminuye | disminuir | recorta[r]
  take: quita[r|le] | resta[r|le] | saca[r|le] | descuenta | elimina[r]
  less: "{less_time:length}"
  change: cambia[r|lo] | modifica[r] | ajusta[r] | ponlo | que sean
  instead: "[no] [,] (mejor|quería decir|no)"
  to_length: "[a|en|de|para] ({duration:length}|{number:length})"
  change_too: mejor | no
  status: estado | qué | cuáles | cuántos | cómo (va|van) | hay [algún] | tengo [algún] | cuándo | muestra[me]
  status_too: está | están | activo[s] | en marcha | puesto[s] | termina | acaba | suena | todavía | aún
  left: (cuánto [tiempo]|cuántos minutos) [le|les|me] (queda[n]|falta[n]) | tiempo restante
  remaining: cuánto [tiempo] (queda|falta)
