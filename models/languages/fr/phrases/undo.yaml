# These phrases are model-written.
version: 1
phrases:
  undo: >-
    défais | défaire | défaites | (reviens|revenez|revenir|retour) en arrière | annul(e|er|ez) (la dernière
    (action|modification|commande)|ce que (tu viens|je viens) de (faire|dire)) | annul(e|er|ez) (ce que (tu as|j ai)
    (fait|dit)|la dernière chose|le dernier changement) | oublie ce que (j ai dit|je viens de dire) | fais marche arrière
  undo_too: "encore | aussi | finalement | plutôt"
  it: >-
    ça | cela | la dernière (action|modification|commande) | ce que tu (as fait|viens de faire) | la dernière chose
  the: le | la | l | mon | ma | ce
  thing:
    - {"[pour] <the> minuteur": {skill: timers}}
    - {"[pour] <the> (réveil|alarme)": {skill: alarms}}
    - {"[pour] <the> rappel": {skill: reminders}}
  thing_back:
    - {"(restaure|récupère|rétablis) <the> minuteur": {skill: timers}}
    - {"(restaure|récupère) <the> (réveil|alarme)": {skill: alarms}}
    - {"(restaure|récupère|rétablis) <the> rappel": {skill: reminders}}
  put_back: (remets|remettez|restaure|rétablis) (le|la|les|ça) [comme (avant|c était)]
  scratch: annul(e|er|ez) [ça|cela] | efface ça
  unmeant: je ne voulais pas [faire|dire] ça | c (est|était) une erreur | je me suis trompé[e]
  regret: "oups | non | pardon | attends | en fait | zut | ah | oh | mince | attendez"
  denial: non | c est faux | tu as mal (compris|entendu) | ce n est pas ça
  said: (j ai (dit|demandé)|je (voulais|veux) dire) {quote:words}
  unsaid: "[et] (pas|non pas|au lieu de) {quote:wrong}"
  swap: >-
    pas {quote:wrong} (,|mais) {quote:words} | {things:words} , pas {things:wrong} | {label:words} [,] pas {label:wrong}
  item: "(non|pardon) , [plutôt] {things:words}"
  what_was_heard: >-
    (qu est ce que tu as|qu as tu|qu avez vous) (entendu|compris) | tu as (entendu|compris) quoi | (qu est ce que j ai|qu ai
    je) dit | qu est ce que je viens de dire | répète ce que j ai dit | tu as (entendu|compris) quoi [exactement|là] | qu
    est ce que tu crois que j ai dit | j ai dit quoi | qu est ce que tu viens (d entendre|de comprendre)
  misheard: "non [,] {label:words}"
  it_is: c (est|était) {things:words}
