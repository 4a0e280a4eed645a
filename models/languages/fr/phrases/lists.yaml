# These phrases are model-written.
version: 1
phrases:
  the: la | ma | notre | cette
  of: de [mes|nos|mon|ma] | d' | des | du | de la | de l' | pour [le|la|les|l'|mon|ma|mes]
  shopping: liste [de|des|d'] (course[s]|commissions|achats|épicerie|shopping)
  to_do: liste (de|des) (tâches|choses à faire) | to[ ]do list[e]
  list:
    - "[toute] [<the>] liste [{lists:list}|{name:list}|(<of>|appelée|nommée) ({label:list}|{lists:list})]"
    - {"[toute] [<the>] <shopping>": {list: shopping}}
    - {"[<the>] <to_do> | (mes|nos) tâches": {list: to do}}
  bare_list: [{"[mes|nos|les] courses": {list: shopping}}]
  lists: "[toutes] [les|mes|nos] [[{number}] dernières] listes [que j'ai [faites|créées]]"
  prep: à | sur | dans | aux
  to_list: ["<prep> <the> liste[:]", {"<prep> <the> <shopping>[:]": {list: shopping}}]
  from_list: ["de <the> liste", {"de <the> <shopping>": {list: shopping}}]
  something: "(quelque chose | ça | ceci | cela | (un|cet|l') (article|élément|objet|truc)) [<prep>|de]"
  it: la
  add: "[r]ajout(e|er|ez|es) [moi] [aussi]"
  put: (mets | met | mettre | mettez | not(e|er|ez) | inscri(s|re|vez) | écri(s|re|vez) | marqu(e|er|ez)) [moi] [aussi]
  add_too: aussi | également
  onto: "{items:item} <prep>"
  things: "[de|d'] {things:item}"
  task: "{items:item}"
  and_things: ["(et [aussi|puis]|aussi) [de|d'] {things:item} [aussi]", "[de|d'] {things:item} aussi"]
  and_onto: "et [de|d'] {things:item} <prep>"
  out_of: [{"(il n'y a|on n'a|on a|nous n'avons) plus (de|d') {things:item}": {list: shopping}}]
  as_one: un [seul] [article] | ensemble
  as_two: deux [articles] | séparément
  remove: enl(ève|ever|evez|èves) | retir(e|er|ez|es) | ray(e|er|ez) | barr(e|er|ez) | coch(e|er|ez) | ôte
  delete: supprim(e|er|ez|es|iez) | effac(e|er|ez)
  remove_too: aussi
  off_of: "{items:item} (de|des|sur|dans)"
  known: "[le|la|les|l'] {list_items:item}"
  known_off: "(raye|barre|coche) [le|la|les|l'] {list_items:item}"
  nth: ["[le|l'] (point|article|élément|numéro) {1..99:nth}", "(le|la) {ordinal:nth} (article|élément|chose)", {"(le dernier|la dernière) (article|élément|chose|ligne)": {nth: -1}}]
  got: "(j'ai|on a) [déjà] (acheté|pris) {things:item}"
  them_off: (enlève|retire|raye|supprime) (le|la|les)
  clear: vid(e|er|ez) | réinitialis(e|er|ez)
  everything: tout | tous les (articles|éléments)
  restore: restaur(e|er|ez) | rétabli(s|r|ssez) | récupér(e|er|ez)
  create: cré(e|er|ez) | fai(s|re|tes) | commenc(e|er|ez) | démarr(e|er|ez) | prépar(e|er|ez)
  new: ["une [nouvelle] liste [vide|{name:list}]", {"une [nouvelle] <shopping>": {list: shopping}}, {"une [nouvelle] <to_do>": {list: to do}}]
  fresh: nouvelle liste
  called: ["(appelée|nommée|intitulée|qui s'appelle) {text:list}", "<of> {label:list}", "(de|pour) (mes|nos) {text:list}"]
  with: "avec {things:item}"
  answer: "[appelle-la] {label:list}"
  read: >-
    cit(e|er|ez) | li(s|re|sez) | montr(e|er|ez) | affich(e|er|ez) | ouvr(e|ir|ez) | donn(e|ez) | di(s|tes) | vérifi(e|er|ez) | qu'y a-t-il | qu'est-ce qu'il (y a|reste)
    | qu'est-ce que j'ai | que contient | il y a quoi | quel[le][s] | combien (d'article[s]|d'élément[s]|de choses)
  read_too: ce qu'il y a | ce que j'ai | [le] contenu | [les] (articles|éléments) | y a-t-il | pour aujourd'hui
  is_on: ["(y a-t-il|est-ce qu'il y a|il y a|ai-je|est-ce que j'ai) [déjà] [mis] [de|d'] {things:item} (sur|dans)", "[est-ce que] {things:item} (est|sont) [il[s]|elle[s]] [déjà] (sur|dans)"]
  to_buy: [{"(qu'est-ce que je dois|que dois-je|qu'est-ce qu'il faut|que faut-il) acheter": {list: shopping}}]
  also: et
