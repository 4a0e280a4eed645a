# These phrases are model-written.
version: 1
phrases:
  noun: minuteur | minuterie | timer | compte à rebours | chrono
  nouns: minuteurs | minuteries | timers
  the: le | la | l | mon | ma | notre | ce | cette
  onto: au | à | du | de | sur | pour
  set: (mets|met|mettez|mettre|crée|créez|créer|règle|réglez|régler|programme|programmez|programmer|fais|ajoute) [moi] | il me faut | je (veux|voudrais)
  set_too: en route | en marche
  start: (lance|lancez|lancer|démarre|démarrez|démarrer) [moi]
  new:
    - "[un|une|des|<the>] [autre|nouveau|nouvelle|deuxième] (<noun>|<nouns>) [{name}]"
    - préviens-moi
    - "[un|le] chronomètre [de|pour|sur] {duration:length}"
  count: ["{2..99:count} <nouns>"]
  named: ["(appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|[et] appelle-le) {text:name}", "pour [<the>|les|mes] {name}"]
  length: ["[de|d'|pour|sur|à|dans] {duration:length} [chacun]", "(de|pour) {number:length} [et]"]
  number: "[de|pour] {number:length}"
  another: "[et] (un|une) [autre|deuxième] | encore un"
  timer:
    - "[<onto>] [<the>] <noun> [en cours]"
    - {"[<onto>|aux|des] [tous|toutes] [les|mes] [deux] <nouns>": {all: 1}}
  which:
    - "[<onto>|aux|des] [<the>|les] {timers:name}"
    - "[<onto>] [<the>] <noun> ((de|d'|pour) {duration:of}|[de|du|des|pour] [<the>|les] {timers:name}|{name})"
    - "[<onto>] celui (de|d') {duration:of}"
    - "[<onto>] [<the>] {ordinal:nth} <noun>"
    - {"[<onto>] [<the>] (dernier|dernière) <noun>": {nth: -1}}
  called: "[<onto>] [<the>] <noun> ((appelé[e]|nommé[e]) {text:name}|(de|du|des|pour) [<the>|les] {name})"
  one:
    - "[juste|seulement] [<the>|les|celui (de|d'|du|des|pour)] ({timers:name}|{ordinal:nth}|{duration:of})"
    - {"[<the>] (dernier|dernière)": {nth: -1}}
  all: [{"[les] tous | [tous] les deux": {all: 1}}]
  not_all: pas (tous|les deux)
  but: "(sauf|à part|excepté|mais pas) [<the>|les] [<noun>|celui] [de|du|des|pour] [<the>|les] ({timers:kept}|{name:kept})"
  it: le | la | lui | ça | y
  cancel: annule[z|r] | arrête[z|r] | supprime[z|r] | stop[pe|pez|per] | efface[z|r] | coupe[z|r] | éteins | éteignez | éteindre | enlève | enlever | retire[z|r] | désactive[z|r]
  pause: "[en|sur] pause | suspends | suspendez | suspendre | interromps"
  pause_too: mets | met | mettez | mettre
  resume: reprends | reprenez | reprendre | relance[z|r] | continue[z|r] | remets en (route|marche)
  again: à nouveau | de nouveau | depuis le début
  restart: redémarre[z|r] | recommence[z|r] | réinitialise[z|r]
  add: ajoute[z|r] | rajoute[z|r] | donne[z]
  extend: prolonge[z|r] | allonge[z|r] | rallonge[z|r] | augmente[z|r]
  extend_too: mets | encore
  more: "[de|d'] {more_time:length}"
  shorten: raccourcis | raccourcissez | raccourcir | réduis | réduisez | réduire | diminue[z|r]
  take: enlève | enlevez | enlever | retire[z|r] | ôte[z|r] | soustrais | supprime[z|r]
  less: "{less_time:length}"
  change: change[z|r] | modifie[z|r] | passe[z|r] | mets plutôt | mets-le
  instead: "[non] [,] (plutôt|je voulais dire|en fait|non)"
  to_length: "[à|en|sur|pour] ({duration:length}|{number:length})"
  change_too: plutôt | non | en fait
  status: état | statut | quel[s|le|les] | où en (est|sont) | y a-t-il | est-ce qu'il y a | combien de | quand | liste | montre[-moi]
  status_too: est | sont | en cours | fini | terminé | sonne | un | des | encore | j'ai | ai-je
  left: "[il reste|il me reste] combien [de temps|de minutes] [reste-t-il|il reste|avant [la fin]] | temps restant"
  remaining: combien de temps (reste-t-il|il reste) | il reste combien de temps
