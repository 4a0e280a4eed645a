# These phrases are model-written.
version: 1
phrases:
  my: mi | mis | nuestr(o|a)[s] | es(e|a) | est(e|a)
  the: el | la | los | las | <my>
  a: un | una | otr(o|a)
  answer: ["[para|a] {bare_when:when}", "[para] {times:when}"]
  to_when:
    - "[para|a|al] {when:when}"
    - {"[para|a] {bare_when:when}": {is_bare: 1}}
    - "[para|a] {25..999:count}"
  shift: ["{duration:later} (más tarde|después)", "{duration:earlier} (antes|más temprano)"]
  by: "[en] {duration:later}"
  change:
    - (cambi|modific|retras|atras|aplaz|reprogram|pas)(a|ar|e)[l(o|a)|me] | muev(e|a)[l(o|a)] | mover
    - {"adelant(a|ar|e)[l(o|a)|me]": {is_earlier: 1}}
  change_too: la hora (de|del)
  instead: mejor | en su lugar
  correction: no | perdón | en realidad | quiero decir | quería decir | ponl(o|a) | que sea[n]
  another: "[y] (otr(o|a) [<noun>] [más] | también | un(o|a) más) | y [un(o|a)]"
  it: [lo | la | eso | esa | ese]
  of:
    - "[para|de|del] {when:of} | de {bare_clock:clock}"
    - {"antes de ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"después de ({when:of}|{bare_clock:clock})": {side: 1}}
  period: "(durante|por) {period:period}"
  all: [{"tod(o|a)s | (los|las) dos | amb(o|a)s": {all: 1}}]
  cancel:
    - (cancel|borr|elimin|quit|anul|olvid)(a|ar|e)[me|l(o|a)] | detén | suprim(e|ir) | ya no (necesito|quiero)
    - {"desactiv(a|ar|e)[me|l(o|a)[s]] | apag(a|ar|ue)[l(o|a)[s]] | suspend(e|er) | paus(a|ar)": {keeps: 1}}
  cancel_too: >-
    que [yo] teng(o|a) | si (la[s] hay|hay alguna) | (programad|puest|activad|activ)(o|a)[s] | solo | que suene[n]
  skip: s(a|á)lta[te|r] | omit(e|ir)
  status: >-
    qué | cuál[es] | cuánt(o|a)s | cuándo | (a|para) qué hora | (list|enumer|revis|confirm|mir)(a|ar) | muestra[me] | mostrar | enséñame | dime | lee[me] |
    comprueba | comprobar | tengo | tenemos | hay | está[n] | infórmame | háblame | report(a|ar)
  status_too: (puest|programad|activ|activad|configurad|establecid|ajustad|fijad)(o|a)[s] | pendiente[s] | suena[n] | sonará | va a sonar | hora[s] | horario[s] | sobre | diferente[s] | configuraci(ón|ones) | lista | tienes | próxim(o|a)s
  first: próxim(o|a) | siguiente | primer[a]
  when: ["[para] {when:when}", "[para] {times:when}"]
  waker: despertador
  noun: <waker> | alarma
  nouns: alarmas | despertadores
  set: >-
    pon[me|nos|er|erme|ga|es] | (program|configur|cre|activ|ajust|fij|agreg)(a|ar|e)[me] | establece[r] | añad(e|ir) | necesito | quiero
  set_too: "[para] que suene | en (vez|lugar) (de|del) <bell>"
  wake: "[para] (despiérta(me|nos) | despiérteme | despertar(me|nos) | levánta(me|nos) | levantarme | me despiert(a|e)s) | (me tengo que|tengo que) (levantar|despertar)[me]"
  alert: avísa(me|nos) | avisarme | alértame
  new:
    - {"[<a>|<the>] <waker>": {wake: 1}}
    - "[<a>|<my>] [nueva] (alarma|[{2..9:how_many}] alarmas) [nueva]"
    - {"la alarma": {is_definite: 1}}
  new_at:
    - {"[<a>|<the>] <waker> (para|a) {bare_when:when}": {wake: 1}}
    - "[<a>|<the>] alarma (para|a) {bare_when:when}"
  delay: "(para|de) {duration:delay}"
  named: ["[y] (llamad(o|a)|que se llame|con el nombre [de]|llámal(o|a)) {text:name}", "para [<the>] {name}"]
  purpose: para ir (a|al|a la) {name}
  alarm:
    - {"[el|<my>] <waker> | [<my>] alarma": {noun: 1}}
    - {"la alarma": {noun: 1, is_definite: 1}}
    - {"[tod(o|a)s] [<the>] <nouns> | (cada|cualquier) <noun>": {noun: 1, all: 1}}
  which:
    - "[<the>] <noun> (de|del) ({when:of}|{bare_clock:clock}|{part}|[la] {name})"
    - {"[tod(o|a)s] [<the>] <nouns> (de|del) ({when:of}|{part}|[la] {name})": {all: 1}}
    - "[<the>] <noun> (llamad(o|a) {text:name}|{alarms:name}|{name}|para [<the>] {name})"
    - "[<the>] <noun> (de|del) {text:name} | [<the>] {ordinal:nth} <noun>"
    - {"[<the>] (<first> <noun>|<noun> siguiente)": {nth: 1}}
    - {"[<the>] últim(o|a) <noun>": {nth: -1}}
  mine: la de ({when:of}|{bare_clock:clock})
  no_alarm:
    - {"no (me|nos) despiert(es|e) | (sin|nada de|no quiero) <noun> | déjame dormir": {"all": 1}}
    - {"(sin|nada de|no quiero|no pongas) <nouns> | [no quiero] ninguna <noun>": {"all": 1}}
  one:
    - "[solo] [(la|el) (de|del)] ({when:answered_of}|{bare_clock:clock}|{alarms:name}|{name})"
    - "[la|el] {ordinal:nth}"
    - {"[la|el] últim(o|a)": {nth: -1}}
    - {"[la|el] (próxim(o|a)|siguiente)": {nth: 1}}
  but: "[pero] (menos|excepto|salvo|no (la|el)) [la|el] [<noun>] [de|del] ({when:kept_of}|{bare_clock:kept_clock}|{name:kept})"
  status_of_waking: a qué hora me (despiertas|vas a despertar|levanto|tengo que levantar)
  numbered: "[la|el] <noun> número {1..999999:number}"
  them: [{"las | los": {all: 1}}]
  back_on: reactiv(a|ar|e) | reanud(a|ar|e) | (vuelve|vuelva|volver) a (activar|encender|poner)
  it_back_on: [{"reactíval(a|o)[s] | (vuelve|vuelva) a (activar|encender|poner)l(a|o)[s]": {it: 1}}]
  switch_on: activ(a|ar|e) | enciend(e|a) | encender
  on_too: otra vez | de nuevo
  wake_again: (vuelve a despertar(me|nos)|despiérta(me|nos) (otra vez|de nuevo|como siempre))
  is_off: (desactivad|apagad)(a|o)[s]
  awake: >-
    [ya] ((estoy|estamos) (despiert(o|a)[s]|levantad(o|a)[s]|en pie) | me he (levantado|despertado) | me
    (levanté|desperté|levanto)) | [ya] me estoy levantando | [ya] estoy arriba
  awake_too: "sí | vale | ya | bueno | que sí"
  radio: "[la] radio"
  bell: "el (timbre|tono|sonido) [normal|de siempre]"
  music: "música"
  sound:
    - {"(con) <radio>": {is_radio: 1}}
    - {"(con) <bell>": {is_ring: 1}}
    - "(con) (<music>|{stations:station}|radio {label:station})"
  sound_of_it:
    - {"[un|una] radio despertador | (a|usa) <radio>": {is_radio: 1}}
    - {"(a|usa) <bell>": {is_ring: 1}}
    - "(a|usa) {stations:station}"
    - "{stations:station} como"
    - {"<radio> como": {"is_radio": 1}}
  keep: [{"[pero] (no l(a|o)[s] (borres|elimines|quites)|guárdal(a|o)[s]) | sin (borrar|eliminar)l(a|o)[s] | (por ahora|de momento)": {keeps: 1}}]
  reason: (estamos|estoy) de vacaciones | es festivo
