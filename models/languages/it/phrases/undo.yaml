# These phrases are model-written.
version: 1
phrases:
  undo: >-
    disfa | disfare | torna indietro | annulla[re] (l ultima (azione|modifica|operazione)|l ultimo comando|quello che hai
    [appena] fatto) | annulla[re] (l ultima cosa|l ultimo (passaggio|cambiamento)|quello che ho [appena] (detto|fatto)) |
    fai marcia indietro | dimentica quello che ho detto
  undo_too: "ancora | anche | pure"
  it: "questo | quello | l ultima (azione|modifica) | quello che hai fatto | l ultima cosa [che hai fatto]"
  the: il | la | l | quel[la] | il mio | la mia
  thing:
    - {"[con] <the> timer": {skill: timers}}
    - {"[con] <the> sveglia": {skill: alarms}}
    - {"[con] <the> promemoria": {skill: reminders}}
  thing_back:
    - {"(recupera|ripristina) <the> timer": {skill: timers}}
    - {"recupera <the> sveglia": {skill: alarms}}
    - {"(recupera|ripristina) <the> promemoria": {skill: reminders}}
  put_back: (rimetti|ripristina|recupera)l(o|a|i|e) [com era|come prima] | rimetti [tutto] (com era|come prima)
  scratch: annulla[lo|re] [questo|tutto]
  unmeant: non volevo [farlo|questo] | è stato un errore | ho sbagliato | mi sono sbagliat(o|a)
  regret: "ops | no | scusa | aspetta | anzi | ah | oh | un attimo"
  denial: no | è sbagliato | hai capito male
  said: (ho detto|ho chiesto|volevo dire|intendevo) {quote:words}
  unsaid: "[e] non {quote:wrong} | invece di {quote:wrong}"
  swap: >-
    non {quote:wrong} (,|ma) {quote:words} | {things:words} , non {things:wrong} | {label:words} [,] non {label:wrong}
  item: "(no|anzi|scusa) , {things:words}"
  what_was_heard: >-
    [che] cosa hai (sentito|capito) | che hai (sentito|capito) | [che] cosa [ti] ho [appena] detto | ripeti quello che ho
    detto | [che] cosa hai appena (sentito|capito) | [che] cosa pensi che (abbia|ho) detto
  misheard: "no [,] {label:words}"
  it_is: (è|era) {things:words}
