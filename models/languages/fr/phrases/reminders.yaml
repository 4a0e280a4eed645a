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
  another: "[et] (un autre | une autre | aussi | encore un[e]) | et [un[e]]"
  it: le | la | ça | celui là | celle là
  of:
    - "[pour|de|d|du] {when:of}"
    - {"avant {when:of}": {side: -1}}
    - {"après {when:of}": {side: 1}}
  period: "(pendant|pour) {period:period}"
  all: [{"tous | toutes | [tous|toutes] les deux": {all: 1}}]
  cancel: >-
    (annul|supprim|effac|retir|enlev|désactiv|arrêt|coup|oubli|stopp|vir|déprogramm)(e|er|ez) | (se débarrasser|débarrasse (toi|moi)) (de|d|du|des) | éteins | éteint | éteindre | éteignez |
    je n ai plus besoin (de|d|du)
  cancel_too: s[i] il y en a | (programm|prév|régl)(é|u)[e][s] | seulement | juste
  skip: (saut|ignor|pass)(e|er|ez) | suspend(s|re|ez)
  status: >-
    quel[le][s] | combien | quand | à quelle heure | (list|montr|affich|vérifi|confirm|énumèr|indiqu|donn|signal|parl|inform|communiqu)(e|er|ez) | fourni(s|r|ssez) | lis | lire | dis | dites |
    revoir | ai je | avons nous | y a t il | est ce qu[e] | est (il|elle) | sont (ils|elles) | j ai
  status_too: >-
    (régl|programm|activ|enregistr|configur|fix)é[e][s] | (prévu|défini)[e][s] | mis[e][s] | acti(f|ve)[s] | à venir | en attente | sonne[nt|ra] |
    va sonner | heure[s] | horaire[s] | liste | différent[e]s | quelque[s]
  first: prochain[e] | premier | première
  when: "{when:when} | {times:when}"
  noun: rappel
  remind: >-
    rappel[l](e|ez) (moi|nous) | (me|nous) rappel(er|les|iez) | (fais|faites) (moi|nous) penser | me faire penser | rappeler |
    ne me laisse pas oublier
  remind_with_task: (préviens|prévenez|alerte) moi [{when:when}] (de|d|que|pour) {text:task}
  remind_on: "<remind> {when:when}"
  remind_too: bien
  remind_of_it: "rappelle le moi | me le rappeler"
  again: encore | de nouveau | à nouveau
  set: mets | met | mettre | mettez | (régl|programm|cré|ajout|configur|planifi|not|enregistr)(e|er|ez) | défini(s|t|r|ssez) | fai(s|t|re|tes) | j ai besoin (de|d) | je (veux|voudrais)
  set_too: dans mon (agenda|calendrier) | au calendrier
  new: "[<a>|<the>] [nouveau] <noun>"
  task: ["(de|d|à|que je dois|qu il faut) {text:task}", {"de ne pas {text:task}": {opening: ne pas}}]
  bare_task: "[:] {text:task}"
  noun_task: (pour|sur|concernant) {text:task}
  any_task: "{text:task}"
  for_when: pour ({when:when}|{times:when})
  for_day: pour {day} | (de|du) {when:when}
  split_task:
    - {"(de|d|à) {text:task} {when:when} pour {text:rest} [{when:when}]": {joint: pour}}
    - {"(de|d|à) {text:task} {when:when} avec {text:rest} [{when:when}]": {joint: avec}}
    - {"(de|d|à) {text:task} {when:when} chez {text:rest} [{when:when}]": {joint: chez}}
    - {"(de|d|à) {text:task} {when:when} au {text:rest} [{when:when}]": {joint: au}}
  clause: ["[{when:when}] [,] (que|qu) {text:task}", "(que|qu) {text:task} [est] {when:when}"]
  lead: "{lead}"
  event: "{lead} {text:task}"
  pair: "(de|d) {text:tasks} {when:times} | {when:times} (de|d) {text:tasks}"
  more_pairs: "[,] et [puis] [<remind>] <pair>"
  reminder:
    - {"[<the>] <noun>": {noun: 1}}
    - {"[tous] [<the>] rappels | chaque <noun>": {noun: 1, all: 1}}
  which:
    - "[un|<the>] (<noun>|rappels) (pour|de|d|du|des|sur|concernant) {text:task} | [<the>] <noun> ({reminders:task}|{name:task})"
    - "[<the>] <noun> (de|d|du) {when:of}"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] (<first> <noun>|<noun> suivant)": {nth: 1}}
    - {"[<the>] dernier <noun>": {nth: -1}}
  no_reminder: (ne me rappelle plus|arrête de me rappeler) [de|d] {text:task}
  one:
    - "[seulement|juste] [celui [de|d|du]] ({when:answered_of}|{bare_clock:clock}|{reminders:task}|{name:task}) | celui (pour|des|du|de) {text:task}"
    - "[le] {ordinal:nth}"
    - {"[le] dernier": {nth: -1}}
    - {"[le] prochain": {nth: 1}}
  but: "[mais] (sauf|à part|excepté|pas (celui|celle)) [celui|le <noun>] [de|d|du|des|pour] ({when:kept_of}|{name:kept})"
  numbered: "[le] <noun> numéro {1..999999:number}"
