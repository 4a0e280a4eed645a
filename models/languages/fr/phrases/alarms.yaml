# These phrases are model-written.
version: 1
phrases:
  my: mon | ma | mes | notre | nos | ce | cet | cette
  the: le | la | l | les | <my>
  a: un | une | un autre | une autre
  answer: ["[pour|à] {bare_when:when}", "[pour] {times:when}"]
  to_when:
    - "[pour|à|au] {when:when}"
    - {"[pour|à] {bare_when:when}": {is_bare: 1}}
    - "[pour|à] {25..999:count}"
  shift: ["[de|d] {duration:later} plus tard", "[de|d] {duration:earlier} plus tôt"]
  by: (de|d) {duration:later}
  change:
    - (chang|modifi|déplac|décal|report|repouss|retard|recul|reprogramm)(e|er|ez)
    - {"avanc(e|er|ez)": {is_earlier: 1}}
  change_too: l heure (de|du)
  instead: plutôt | à la place
  correction: non | en fait | finalement | pardon | je (veux|voulais) dire | (mets|mettez|règle)[ ](le|la)
  another: "[et] (un[e] autre [<noun>] | aussi | encore un[e]) | et [un[e]]"
  it: le | la | ça | celui là | celle là
  of:
    - "[pour|de|d|du] {when:of}"
    - {"avant {when:of}": {side: -1}}
    - {"après {when:of}": {side: 1}}
  period: "(pendant|pour) {period:period}"
  all: [{"tous | toutes | [tous|toutes] les deux": {all: 1}}]
  cancel:
    - >-
      (annul|supprim|effac|retir|enlev|arrêt|oubli|stopp|vir|déprogramm)(e|er|ez) | (se débarrasser|débarrasse (toi|moi)) (de|d|du|des) |
      je n ai plus besoin (de|d|du)
    - {"(désactiv|coup)(e|er|ez) | éteins | éteint | éteindre | éteignez | suspend(s|re|ez) | [mets|mettez] en pause": {keeps: 1}}
  cancel_too: "s[i] il y en a | (programm|prév|régl)(é|u)[e][s] | seulement | juste | qui sonne[nt]"
  skip: (saut|ignor|pass)(e|er|ez)
  status: >-
    quel[le][s] | combien | quand | à quelle heure | (list|montr|affich|vérifi|confirm|énumèr|indiqu|donn|signal|parl|inform|communiqu)(e|er|ez) | fourni(s|r|ssez) | lis | lire | dis | dites |
    revoir | ai je | avons nous | y a t il | est ce qu[e] | est (il|elle) | sont (ils|elles) | j ai
  status_too: >-
    (régl|programm|activ|enregistr|configur|fix)é[e][s] | (prévu|défini)[e][s] | mis[e][s] | acti(f|ve)[s] | à venir | en attente | sonne[nt|ra] |
    va sonner | heure[s] | horaire[s] | liste | différent[e]s | quelque[s]
  first: prochain[e] | premier | première
  when: ["[pour] {when:when}", "[pour] {times:when}"]
  waker: réveil
  noun: <waker> | alarme [de rappel]
  nouns: réveils | alarmes
  set: >-
    mets | met | mettre | mettez | (régl|programm|cré|ajout|activ|configur|planifi|fix|démarr|lanc|enclench)(e|er|ez) | défini(s|r|ssez) | fais | j ai besoin (de|d) | je (veux|voudrais)
  set_too: "[qui] sonne[r] | faire sonner | au lieu de <bell>"
  wake: "[pour] (réveill(e|ez) (moi|nous) | (me|nous) réveill(er|es|iez)) | (je dois|il faut que je) me (lever|lève|réveiller) | être réveillé[e]"
  alert: (préviens|prévenez|alert(e|ez)) moi
  new:
    - {"[<a>|<the>] [nouveau] ([{2..9:how_many}] réveils|<waker>)": {wake: 1}}
    - "[<a>|<my>] [nouvelle] (alarme|[{2..9:how_many}] alarmes)"
    - {"l alarme": {is_definite: 1}}
  new_at:
    - {"[<a>|<the>] <waker> pour {bare_when:when}": {wake: 1}}
    - "[<a>|<the>] alarme pour {bare_when:when}"
  delay: "(pour|de) {duration:delay}"
  named: ["[et] ((appel|nomm|intitul)é[e]|qui s appelle|appelle (le|la)) {text:name}", "pour [<the>] {name}"]
  purpose: pour aller (à|au|à la|à l) {name}
  alarm:
    - {"[le|<my>] <waker> | [<my>] alarme": {noun: 1}}
    - {"l alarme": {noun: 1, is_definite: 1}}
    - {"[tous|toutes] [<the>] <nouns> | chaque <noun>": {noun: 1, all: 1}}
  which:
    - "[<the>] <noun> (de|d|du) ({when:of}|{part}|[la|l] {name})"
    - {"[tous|toutes] [<the>] <nouns> (de|d|du) ({when:of}|{part}|[la|l] {name})": {all: 1}}
    - "[<the>] <noun> ((appel|nomm)é[e] {text:name}|{alarms:name}|{name}|pour [<the>] {name})"
    - "[<the>] <noun> (de|d|du) {text:name} | [<the>] {ordinal:nth} <noun>"
    - {"[<the>] (<first> <noun>|<noun> suivant[e])": {nth: 1}}
    - {"[<the>] (dernier|dernière) <noun>": {nth: -1}}
  mine: (celui|celle) (de|d) {when:of}
  no_alarm:
    - {"ne (me|nous) réveill(e|ez) pas | pas (de|d) <noun> | laisse moi dormir": {"all": 1}}
    - {"(pas|plus) (de|d) <nouns> | aucun[e] <noun> | je ne veux (pas|plus) (de|d) (<noun>|<nouns>)": {"all": 1}}
  one:
    - "[seulement|juste] [(celui|celle) [de|d|du|pour]] ({when:answered_of}|{bare_clock:clock}|{alarms:name}|{name})"
    - "[le|la] {ordinal:nth}"
    - {"[le|la] (dernier|dernière)": {nth: -1}}
    - {"[le|la] prochain[e]": {nth: 1}}
  but: "[mais] (sauf|à part|excepté|pas (celui|celle)) [celui|celle|<the> <noun>] [de|d|du] ({when:kept_of}|{name:kept})"
  status_of_waking: à quelle heure (tu me réveilles|me réveilles tu|[est ce que] je (me lève|dois me lever))
  numbered: "[le|l] <noun> numéro {1..999999:number}"
  them: [{"les": {all: 1}}]
  back_on: (réactiv|rallum|réenclench)(e|er|ez) | remets | remettez | remettre | rétabli(s|r|ssez)
  switch_on: (activ|allum|enclench)(e|er|ez)
  on_too: en (route|marche) | (à|de) nouveau | finalement
  wake_again: réveille[z] (moi|nous) ((à|de) nouveau|comme d habitude)
  is_off: désactivé[e][s] | éteint[e][s] | coupé[e][s]
  awake: >-
    (je suis|nous sommes|on est) [déjà] (debout|(réveillé|levé)[e][s]) | je me lève | je suis sorti[e] du lit
  awake_too: "oui | c est bon | ça y est | d accord | ça va | bon"
  radio: "la radio"
  bell: "la sonnerie [normale|habituelle]"
  music: "(de la|la) musique | musique"
  sound:
    - {"(avec|en|au son de) <radio>": {is_radio: 1}}
    - {"(avec|en|au son de) <bell>": {is_ring: 1}}
    - "(avec|en|au son de) (<music>|{stations:station}|radio {label:station})"
  sound_of_it:
    - {"[un] radio réveil | (sur|utilise) <radio>": {is_radio: 1}}
    - {"(sur|utilise) <bell>": {is_ring: 1}}
    - "(sur|utilise) {stations:station}"
    - "{stations:station} comme"
    - {"<radio> comme": {"is_radio": 1}}
  keep: [{"[mais] (ne (le|la|les) (supprime|efface)[z] pas|garde[z] (le|la|les)) | sans (le|la|les|l) (supprimer|effacer) | pour (l instant|le moment)": {keeps: 1}}]
  reason: (on est|nous sommes|je suis) en (vacances|congé) | c est les vacances
