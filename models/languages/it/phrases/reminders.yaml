# These phrases are model-written.
version: 1
phrases:
  my: "[il|la|i|le] (mi(o|a|ei|e)|nostr(o|a|i|e)) | quest(o|a) | quel[la]"
  the: il | lo | la | l | i | gli | le | <my>
  a: un | una | un altr(o|a)
  answer: ["[per|alle] {bare_when:when}", "[per] {times:when}"]
  to_when:
    - "[per|a|al] {when:when}"
    - {"[per|a] {bare_when:when}": {is_bare: 1}}
    - "[per|a] {25..999:count}"
  shift: ["[di] {duration:later} (più tardi|dopo)", "{duration:earlier} prima"]
  by: di {duration:later}
  change:
    - (cambi|modific|spost|posticip|rimand|ritard|riprogramm)(a|are|al(o|a)|ami)
    - {"anticip(a|are|al(o|a))": {is_earlier: 1}}
  change_too: l (ora|orario) (del|della)
  instead: invece | piuttosto
  correction: no | anzi | scusa | volevo dire | meglio | mettil(o|a) | fai | facciamo
  another: "[e] (un altr(o|a) | anche | ancora un(o|a)) | e [un(o|a)]"
  it: lo | la | quell(o|a)
  of:
    - "[per|di|del|della] {when:of} | (delle|dell) ({clock}|{bare_when:of})"
    - {"prima (delle|di) ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"dopo ({when:of}|{bare_clock:clock})": {side: 1}}
  period: per {period:period}
  all: [{"tutt(i|e) [e due] | entramb(i|e)": {all: 1}}]
  cancel: >-
    (cancell|annull|elimin|disattiv|ferm|lev|dimentic)(a|are|al(o|a)|ami) | (togl|rimuov|spegn)(i|il(o|a)) | togliere | rimuovere | spegnere |
    non mi serve più
  cancel_too: impostat(o|a|i|e) | solo
  skip: salt(a|are) | sospend(i|ere) | ignora
  status: >-
    qual[e|i] | che | quant(i|e) | quando | (a|per) che ora | elenca[mi] | mostra[mi] | dimmi | leggi[mi] | controlla | verifica | ho | abbiamo |
    ci sono | c è | è
  status_too: (impostat|attiv|programmat|mess|puntat|prossim)(o|a|i|e) | in programma | suona[no] | suonerà | qualche | lista | elenco
  first: prossim(o|a) | prim(o|a)
  when: "{when:when} | {times:when}"
  noun: promemoria
  remind: ricorda(mi|ci) | ricordar(mi|ci) | mi ricordi | fammi ricordare | non farmi dimenticare
  remind_with_task: (avvisa(mi|ci)|avvisarmi) [{when:when}] (di|che|per) {text:task}
  remind_on: "<remind> {when:when}"
  remind_too: pure
  remind_of_it: ricordamelo | ricordarmelo
  again: di nuovo | ancora
  set: (impost|programm|cre|fiss|segn|salv)(a|are|ami) | mett(i|ere|imi) | aggiung(i|ere) | fammi | mi serve | voglio | vorrei
  set_too: nel calendario | in agenda
  new: "[<a>|<the>] [nuovo] <noun>"
  task: ["(di|d|che devo) {text:task}", {"di non {text:task}": {opening: non}}]
  bare_task: "[:] {text:task}"
  noun_task: (per|su) {text:task}
  any_task: "{text:task}"
  for_when: per ({when:when}|{times:when})
  for_day: per {day} | (di|del) {when:when}
  split_task:
    - {"(di|d) {text:task} {when:when} con {text:rest} [{when:when}]": {joint: con}}
    - {"(di|d) {text:task} {when:when} per {text:rest} [{when:when}]": {joint: per}}
    - {"(di|d) {text:task} {when:when} in {text:rest} [{when:when}]": {joint: in}}
  clause: ["[{when:when}] [,] che {text:task}", "che {text:task} [è] {when:when}"]
  lead: "{lead}"
  event: "{lead} {text:task}"
  pair: "(di|d) {text:tasks} {when:times} | {when:times} (di|d) {text:tasks}"
  more_pairs: "[,] e [poi] [<remind>] <pair>"
  reminder:
    - {"[il|il mio|il nostro|questo|quel] <noun>": {noun: 1}}
    - {"[tutti] i [miei|nostri] <noun> | ogni <noun>": {noun: 1, all: 1}}
  which:
    - "[un|<the>] <noun> ((per|di|del|della|dell|dei|delle|su) {text:task}|{reminders:task})"
    - "[il|il mio] <noun> ((di|del|della) {when:of}|(delle|dell) ({when:of}|{bare_when:of}))"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] <first> <noun>": {nth: 1}}
    - {"[<the>] ultimo <noun>": {nth: -1}}
  no_reminder: (non ricordarmi più|smetti di ricordarmi) [di] {text:task}
  one:
    - "[solo] [quello [di|del|delle]] ({when:answered_of}|{bare_clock:clock}|{reminders:task}|{name:task}) | quello (per|di|del|della) {text:task}"
    - "[il] {ordinal:nth}"
    - {"[l] ultimo": {nth: -1}}
    - {"[il] prossimo": {nth: 1}}
  but: "[ma] (tranne|eccetto|a parte|non) quello (di|del|della|delle|per) ({when:kept_of}|{bare_clock:kept_clock}|{name:kept})"
  numbered: "[il] <noun> numero {1..999999:number}"
