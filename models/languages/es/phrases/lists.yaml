# These phrases are model-written.
version: 1
phrases:
  the: la | mi | nuestra | esta | esa
  of: de [la|los|las|mi|mis] | del | para [el|la|los|las|mi|mis]
  shopping: lista (de [la|las] compra[s]|del (súper|supermercado|mandado)|de (comestibles|supermercado))
  to_do: lista de (tareas [pendientes]|pendientes|cosas (por|que) hacer|quehaceres)
  list:
    - "[toda] [<the>] lista [{lists:list}|{name:list}|(<of>|llamada) ({label:list}|{lists:list})]"
    - {"[toda] [<the>] <shopping>": {list: shopping}}
    - {"[<the>] <to_do> | (mis|nuestras) tareas": {list: to do}}
  bare_list: [{"la compra": {list: shopping}}]
  lists: "[todas] [las|mis|nuestras] [últimas [{number}]] listas [que (tengo|hice)]"
  prep: a | en
  to_list: ["<prep> <the> lista[:]", {"<prep> <the> <shopping>[:]": {list: shopping}}]
  from_list: ["de <the> lista", {"de <the> <shopping>": {list: shopping}}]
  something: "(algo | esto | eso | (un|una|este|el|ese) (artículo|elemento|cosa|producto)) [<prep>|de]"
  add: (añad(e|ir|a|as|eme) | agreg(a|ar|ue|ues|ame) | inclu(ye|ir|ya)) [también]
  put: (pon[me|er|ga] | apunt(a|ar|e|ame) | anot(a|ar|e|ame) | met(e|er) | escrib(e|ir|a)) [también]
  add_too: también
  onto: "{items:item} <prep>"
  things: "{things:item}"
  task: "{items:item}"
  and_things: ["(y [también]|también|además) {things:item} [también]", "{things:item} también"]
  and_onto: "y {things:item} <prep>"
  out_of: [{"(no (queda|quedan)|se (ha|han) acabado|se acabó|nos hemos quedado sin) {things:item}": {list: shopping}}]
  as_one: uno [solo] | un [solo] artículo | juntos
  as_two: dos [artículos] | separados
  remove: quit(a|ar|e|es|ame) | tach(a|ar|e) | sac(a|ar) | retir(a|ar)
  delete: borr(a|ar|e|es) | elimin(a|ar|e|es) | suprim(e|ir|a|ase)
  remove_too: también
  off_of: "{items:item} (de|en)"
  known: "[el|la|los|las] {list_items:item}"
  known_off: "tacha [el|la|los|las] {list_items:item}"
  nth: ["[el] (punto|artículo|elemento|número) {1..99:nth}", "(el|la) {ordinal:nth} (artículo|elemento|cosa)", {"(el último|la última) (línea|artículo|elemento|cosa)": {nth: -1}}]
  got: "([ya] (he comprado|compré|tengo|tenemos)|[ya] no necesito) {things:item}"
  them_off: (quíta|bórra|tácha|elimína)(lo|la|los|las)
  clear: vací(a|ar|e) | limpi(a|ar|e)
  everything: todo | todos los (artículos|elementos)
  restore: restaur(a|ar|e) | recuper(a|ar|e)
  create: cre(a|ar|e|ame) | haz[me] | hacer | haga | empieza | empezar | comienza | inicia | prepara[r]
  new: ["una [nueva] lista [nueva|vacía] [{name:list}]", {"una [nueva] <shopping>": {list: shopping}}, {"una [nueva] <to_do>": {list: to do}}]
  fresh: nueva lista
  called: ["(llamada|que se llame|con el nombre [de]) {text:list}", "<of> {label:list}"]
  with: "con {things:item}"
  answer: "[llámala] {label:list}"
  read: l(ee|eer|ea|éeme|eerme) | muestra[me] | mostrar | enséñame | abr(e|ir) | dime | dame | revisa[r] | qué | cuál[es] | cuántas cosas
  read_too: lo que | [el] contenido | [los] (artículos|elementos) | cosas | queda | pone | tienes | para hoy
  is_on: ["(hay|está[n]|tengo|tenemos|he (puesto|apuntado)) [ya] {things:item} [ya] en", "{things:item} está[n] [ya] en"]
  to_buy: [{"qué (tengo|tenemos|hay) que comprar | qué (necesito|necesitamos|falta) comprar": {list: shopping}}]
  also: y
