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
  another: "[y] (otr(o|a) [más] | también | un(o|a) más) | y [un(o|a)]"
  it: [lo | la | eso | esa | ese]
  of:
    - "[para|de|del] {when:of} | de {bare_clock:clock}"
    - {"antes de ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"después de ({when:of}|{bare_clock:clock})": {side: 1}}
  period: "(durante|por) {period:period}"
  all: [{"tod(o|a)s | (los|las) dos | amb(o|a)s": {all: 1}}]
  cancel: >-
    (cancel|borr|elimin|quit|desactiv|anul|olvid)(a|ar|e)[me|l(o|a)] | apag(a|ar|ue) | detén | suprim(e|ir) | ya no (necesito|quiero)
  cancel_too: que [yo] teng(o|a) | si (la[s] hay|hay alguna) | (programad|puest|activad|activ)(o|a)[s] | solo
  skip: s(a|á)lta[te|r] | omit(e|ir) | suspend(e|er) | paus(a|ar)
  status: >-
    qué | cuál[es] | cuánt(o|a)s | cuándo | (a|para) qué hora | (list|enumer|revis|confirm|mir)(a|ar) | muestra[me] | mostrar | enséñame | dime | lee[me] |
    comprueba | comprobar | tengo | tenemos | hay | está[n] | infórmame | háblame | report(a|ar)
  status_too: (puest|programad|activ|activad|configurad|establecid|ajustad|fijad)(o|a)[s] | pendiente[s] | suena[n] | sonará | va a sonar | hora[s] | horario[s] | sobre | diferente[s] | configuraci(ón|ones) | lista | tienes | próxim(o|a)s
  first: próxim(o|a) | siguiente | primer[a]
  when: "{when:when} | {times:when}"
  noun: recordatorio
  remind: >-
    recuérda(me|nos) | recuérdeme | recordar(me|nos) | me (recuerdas|recuerdes|recordarás) | recordar | hazme acordar |
    ayúdame a recordar | no (me dejes|dejes que me) olvid(ar|e)
  remind_with_task: (avísa(me|nos)|avisarme) [{when:when}] (de [que]|que|para) {text:task}
  remind_on: "<remind> {when:when}"
  remind_too: lo de
  remind_of_it: recuérdamelo | recordármelo
  again: otra vez | de nuevo
  set: pon[me|er|erme|ga] | (program|configur|cre|agreg|apunt|anot|guard)(a|ar|e)[me] | establece[r] | añad(e|ir) | haz[me] | necesito | quiero
  set_too: en (mi|el) (agenda|calendario)
  new: "[<a>|<the>] [nuevo] <noun> [nuevo]"
  task: ["(de|que (tengo que|debo|hay que)) {text:task}", {"[que] no {text:task}": {opening: "no"}}]
  bare_task: "[:] {text:task}"
  noun_task: (para|sobre) {text:task}
  any_task: "{text:task}"
  for_when: para ({when:when}|{times:when})
  for_day: para {day} | (de|del) {when:when}
  split_task:
    - {"{text:task} {when:when} con {text:rest} [{when:when}]": {joint: con}}
    - {"{text:task} {when:when} para {text:rest} [{when:when}]": {joint: para}}
    - {"{text:task} {when:when} en {text:rest} [{when:when}]": {joint: en}}
  clause: ["[{when:when}] [,] [de] que {text:task}", "que {text:task} [es] {when:when}"]
  lead: "{lead}"
  event: "{lead} {text:task}"
  pair: "[que] {text:tasks} {when:times} | {when:times} [que] {text:tasks}"
  more_pairs: "[,] y [luego] [<remind>] <pair>"
  reminder:
    - {"[<the>] <noun>": {noun: 1}}
    - {"[todos] [<the>] recordatorios | cada <noun>": {noun: 1, all: 1}}
  which:
    - "[un|algún|<the>] (<noun>|recordatorios) (para|de|del|sobre) {text:task} | [<the>] <noun> {reminders:task}"
    - "[<the>] <noun> (de|del) ({when:of}|{bare_clock:clock})"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] (<first> <noun>|<noun> siguiente)": {nth: 1}}
    - {"[<the>] último <noun>": {nth: -1}}
  no_reminder: (ya no me recuerdes|deja de recordarme|no me recuerdes más) {text:task}
  one:
    - "[solo] [el (de|del)] ({when:answered_of}|{bare_clock:clock}|{reminders:task}|{name:task}) | el (de|del|para) {text:task}"
    - "[el] {ordinal:nth}"
    - {"[el] último": {nth: -1}}
    - {"[el] (próximo|siguiente)": {nth: 1}}
  but: "[pero] (menos|excepto|salvo|no) el [<noun>] (de|del) [<the>] ({when:kept_of}|{name:kept})"
  numbered: "[el] <noun> número {1..999999:number}"
