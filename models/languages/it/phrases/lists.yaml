# These phrases are model-written.
version: 1
phrases:
  the: "[la] (mia|nostra) | la | questa"
  of: di | del | della | dello | dei | degli | delle | dell' | per [il|la|le|i|l']
  shopping: lista [della] spesa | lista degli acquisti
  to_do: lista (delle|di) (cose da fare|attività) | to[ ]do list
  list:
    - "[tutta] [<the>] lista [{lists:list}|{name:list}|(<of>|chiamata) ({label:list}|{lists:list})]"
    - {"[tutta] [<the>] <shopping>": {list: shopping}}
    - {"[<the>] <to_do> | [le] (mie|nostre) (attività|cose da fare)": {list: to do}}
  bare_list: [{"spesa": {list: shopping}}]
  lists: "[tutte] [le] [mie|nostre] liste"
  prep: a | alla | alle | in | nella | sulla
  to_list: ["<prep> [<the>] lista[:]", {"<prep> [<the>] <shopping>[:]": {list: shopping}}]
  from_list: ["dalla [<the>] lista", {"dalla [<the>] <shopping>": {list: shopping}}]
  something: "(qualcosa | questo | (un|una|questo|l') (articolo|elemento|cosa)) [<prep>|dalla]"
  add: (aggiung(i|ere|a|imi) | inseri(sci|re)) [anche]
  put: (mett(i|ere|a|imi) | scriv(i|ere|a|imi) | segn(a|are|ami) | annot(a|are)) [anche]
  add_too: anche
  onto: "{items:item} <prep>"
  partitive: del | della | dello | dei | degli | delle | dell'
  things: "[<partitive>] {things:item}"
  task: "{items:item}"
  and_things: "(e [anche|poi]|anche) [<partitive>] {things:item}"
  and_onto: "e {things:item} <prep>"
  out_of: [{"(abbiamo finito|è finit(o|a)|sono finit(i|e)|non c'è più) {things:item}": {list: shopping}}]
  as_one: uno [solo] | un [solo] articolo | insieme
  as_two: due [articoli] | separati
  remove: togli[ere|mi] | tolga | lev(a|are) | spunt(a|are) | depenn(a|are)
  delete: cancell(a|are) | elimin(a|are) | rimuov(i|ere)
  remove_too: anche | via | dalla
  off_of: "{items:item} (da|dalla|dalle|nella|sulla)"
  known: "[il|lo|la|i|gli|le|l'] {list_items:item}"
  known_off: "(spunta|depenna) [il|lo|la|i|gli|le|l'] {list_items:item}"
  nth: ["(il|la|l') {ordinal:nth} (articolo|elemento|cosa|voce)", {"l'ultim(o|a) (articolo|elemento|cosa|voce)": {nth: -1}}]
  got: "(ho|abbiamo) [già] (comprato|preso) {things:item}"
  them_off: (togli|cancella|leva|elimina)(lo|la|li|le)
  clear: svuot(a|are) | puli(sci|re) | azzer(a|are)
  everything: tutto | tutti gli (articoli|elementi)
  restore: ripristin(a|are) | recuper(a|are)
  create: cre(a|are|ami) | fai | fammi | fare | inizi(a|are) | prepar(a|are)
  new: ["una [nuova] lista [nuova|vuota] [{name:list}]", {"una [nuova] <shopping>": {list: shopping}}, {"una [nuova] <to_do>": {list: to do}}]
  fresh: nuova lista
  called: ["(chiamata|di nome|che si chiama|con il nome) {text:list}", "<of> {label:list}"]
  with: "con {things:item}"
  answer: "[chiamala] {label:list}"
  read: legg(i|imi|ere|a) | mostr(a|ami|are) | fammi vedere | apri | dimmi | elenca | controlla | [che] cosa | che | qual(e|i) | quante cose
  read_too: c'è | ci sono | [il] contenuto | [gli] (articoli|elementi) | manca | resta
  is_on: ["(c'è|ci sono|ho|abbiamo) [già] [messo] [<partitive>] {things:item} (nella|sulla|in)", "{things:item} (è|sono) [già] (nella|sulla|in)"]
  to_buy: [{"[che] cosa (devo|dobbiamo|c'è da) comprare": {list: shopping}}]
  also: e
