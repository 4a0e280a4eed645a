# These phrases are model-written.
version: 1
phrases:
  undo: >-
    deshaz[lo] | deshacer[lo] | deshaga[lo] | revierte[lo] | revertir | (vuelve|da marcha) atrás | (anula|cancela) (lo
    último|lo que (has hecho|acabas de hacer|hiciste)|el último cambio) | olvida lo que (he dicho|acabo de decir) | marcha
    atrás
  undo_too: "otra vez | también | mejor"
  it: >-
    eso | esto | lo último | el último (cambio|paso) | la última (acción|orden) | lo que (has hecho|acabas de hacer) | lo
    último que (hiciste|has hecho|dije) | lo que hiciste | lo de antes
  the: el | la | mi | es(e|a) | lo (del|de la)
  thing:
    - {"<the> temporizador": {skill: timers}}
    - {"<the> (alarma|despertador)": {skill: alarms}}
    - {"<the> recordatorio": {skill: reminders}}
  thing_back:
    - {"(recupera|restaura) <the> temporizador": {skill: timers}}
    - {"(recupera|restaura) <the> (alarma|despertador)": {skill: alarms}}
    - {"(recupera|restaura) <the> recordatorio": {skill: reminders}}
  put_back: (recupéra|restáura)l(o|a)[s] | déjal(o|a) como estaba
  scratch: (cancela|anula) eso
  unmeant: no quería [hacer|decir] eso | (ha sido|fue) un error | me he equivocado | me equivoqué
  regret: "uy | ups | no | perdón | espera | ay | ah | un momento"
  denial: no | está mal | me has entendido mal | no es eso
  said: (he dicho|dije|quería decir|quise decir|quiero decir) {quote:words}
  unsaid: "[y] no {quote:wrong} | en (vez|lugar) de {quote:wrong}"
  swap: >-
    no {quote:wrong} [,] sino {quote:words} | {things:words} , no {things:wrong} | {label:words} , no {label:wrong}
  item: "(no|perdón) , [mejor] {things:words}"
  what_was_heard: >-
    qué (has (oído|entendido|escuchado)|oíste|entendiste|escuchaste) | qué [te] (he dicho|dije|acabo de decir) | repite lo
    que (he dicho|dije) | qué crees que (he dicho|dije) | qué acabas de (oír|entender|escuchar)
  misheard: "no , {label:words}"
  it_is: (es|era) {things:words}
