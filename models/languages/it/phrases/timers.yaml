# These phrases are model-written.
version: 1
phrases:
  noun: timer | conto alla rovescia | contaminuti
  the: "[il] (mio|nostro) | il | l | questo | quel"
  onto: al | a | dal | del | sul | nel | per
  set: imposta[re|mi] | metti[mi] | mettere | crea[re] | fai | programma[re] | punta | mi serve | voglio | vorrei
  set_too: su
  start: avvia[re] | (fai|fammi) partire | inizia[re] | attiva[re]
  new:
    - "[un|dei|<the>] [altro|nuovo|secondo] <noun> [{name}]"
    - avvisami
    - "[un|il] cronometro (di|da|per) {duration:length}"
  count: ["{2..99:count} <noun>"]
  named: ["(chiamato|di nome|con [il] nome|[e] chiamalo) {text:name}", "(per [il|lo|la|l|i|gli|le]|del|della|dello|dei|delle) {name}"]
  length: ["[di|da|per|a|tra|fra] {duration:length} [ciascuno]", "(di|da|per) {number:length} [e]"]
  number: "[di|da|per] {number:length}"
  another: "[e] (un altro|uno|ancora uno)"
  of_the: del | dell | della | dello | dei | degli | delle | per [il|lo|la|l|i|gli|le]
  timer:
    - "[<onto>] [<the>] <noun>"
    - {"[a|da] [tutti|entrambi] (i [miei]|ai|dai) <noun>": {all: 1}}
  which:
    - "[<onto>|alla|alle|ai|dalla|dalle|dai] [<the>|la|le|i] {timers:name}"
    - "[<onto>] [<the>] <noun> ([di|da|per] {duration:of}|[<of_the>] {timers:name})"
    - "[<onto>] [<the>] {ordinal:nth} <noun>"
    - {"[<onto>|all|dall] [<the>] ultimo <noun>": {nth: -1}}
  called: "[<onto>] [<the>] <noun> (chiamato {text:name}|[<of_the>] {name})"
  one:
    - "[solo] [<the>|la|quello [di|da|<of_the>]] ({timers:name}|{ordinal:nth}|{duration:of})"
    - {"[l] ultimo": {nth: -1}}
  all: [{"tutti [e due] | entrambi": {all: 1}}]
  not_all: non (tutti|entrambi)
  but: "(tranne|eccetto|a parte|ma non) [<the>|quello] [<noun>] [<of_the>|la] ({timers:kept}|{name:kept})"
  it: lo | gli | ci
  cancel: annulla[re|li] | cancella[re|li] | elimina[re] | ferma[re] | stop[pa] | spegni | spegnere | togli | rimuovi | interrompi | disattiva[re] | termina
  pause: "[in] pausa | sospendi[lo] | sospendere"
  pause_too: metti[lo] | mettere | un attimo
  resume: riprendi[lo] | riprendere | continua[re] | fa(i|llo) ripartire | riattiva
  again: di nuovo | da capo | daccapo
  restart: riavvia[re|lo] | ricomincia[re] | resetta[re] | azzera
  add: aggiungi[ci] | aggiungere | dagli
  extend: aumenta[re|lo] | allunga[re|lo] | prolunga[re] | estendi | incrementa
  extend_too: metti | ancora
  more: "[di] {more_time:length}"
  shorten: riduci[lo] | ridurre | accorcia[re|lo] | diminuisci | diminuire
  take: togli[ci] | togliere | rimuovi | sottrai | leva[re]
  less: "{less_time:length}"
  change: cambia[re|lo] | modifica[re] | porta[lo] | mettilo | facciamo
  instead: "[no] [,] (anzi|meglio|volevo dire|no)"
  to_length: "[a|in|su|di] ({duration:length}|{number:length})"
  change_too: anzi | invece | no
  status: stato | quali | quanti | che | a che punto (è|sono) | c'è | ci sono | ho | quando | mostra[mi]
  status_too: è | sono | attivo | attivi | in corso | impostati | finisce | suona | scade | ancora | un | dei
  left: (quanto [tempo]|quanti minuti) (manca[no]|resta[no]|rimane|rimangono) | tempo (rimanente|rimasto|residuo)
  remaining: quanto [tempo] (manca|resta|rimane)
