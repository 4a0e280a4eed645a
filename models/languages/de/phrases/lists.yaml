# These phrases are model-written.
version: 1
phrases:
  the: die | der | den | dem | mein[e|er|en|em] | unser[e|er|en|em] | diese[r]
  det: "<the> [ganze[n]|aktuelle[n]]"
  shopping: Einkauf[s] liste | Einkaufszettel | Einkaufs zettel | Lebensmittel liste
  to_do: (To[ ]do|Aufgaben) liste
  list:
    - "[<det>] (Liste|Zettel)"
    - "<det> ({label:list}|{lists:list}) liste"
    - "[<det>] Liste ({lists:list}|{name:list}|(namens|für|mit dem Namen) [<the>] {label:list})"
    - {"[<det>] <shopping>": {list: shopping}}
    - {"[<det>] <to_do> | (meine[n]|unsere[n]) (Aufgaben|To[ ]dos)": {list: to do}}
  named: "{label:list} liste"
  lists: "[alle] [<the>] [letzten [{number}]] Listen [die ich [gemacht|erstellt] habe]"
  prep: auf | zu | zur | zum | in | an
  to_list: ["<prep> [<det>] [{label:list}] Liste[:]", {"<prep> [<det>] <shopping>[:]": {list: shopping}}]
  from_list: ["(von|aus) <det> [{label:list}] Liste", {"(von|vom|aus) [<det>] <shopping>": {list: shopping}}]
  something: "(etwas | was | das | es | (ein[en]|den|diesen|das) (Artikel|Eintrag|Element|Punkt)) [<prep>|von|aus]"
  it: sie | es
  small: "[mir|uns] [doch] [bitte] [mal] [bitte] [auch] [noch]"
  add: (füg[e] | ergänz[e]) <small> | hinzufügen | hinzu fügen | ergänzen
  put: (setz[e] | schreib[e] | pack[e] | tu[e] | notier[e] | trag[e] | nimm) <small> | setzen | schreiben | packen | tun | notieren | eintragen | aufnehmen | aufschreiben
  add_too: hinzu | dazu | drauf | ein | noch
  onto: ["[noch] {items:item} [mit] <prep>", "{items:item} (der|meiner|unserer)"]
  things: "[noch] {things:item}"
  task: "{items:item}"
  things_onto: "{things:item} [muss|müssen|soll[en]|kommt|kommen] [noch] auf"
  and_things: ["(und [auch] [noch]|außerdem [noch]|auch noch) {things:item} [auch]", "{things:item} auch [noch]"]
  and_onto: "und {things:item} <prep>"
  out_of: [{"wir haben (kein|keine|keinen) {things:item} mehr": {list: shopping}}]
  as_one: eins | ein Eintrag | zusammen
  as_two: zwei [Einträge] | getrennt
  remove: (streich[e] | nimm | hak[e]) <small> | streichen | nehmen | abhaken
  delete: (lösch[e] | entfern[e]) <small> | löschen | entfernen
  remove_too: ab | weg | runter | raus | aus | mach[e]
  off_of: "{items:item} [wieder] (von|vom|aus|auf)"
  known: "[die|der|das|den] {list_items:item}"
  known_off: ["(streich[e]|hak[e]) [die|das|den] {list_items:item} [ab|durch]", "[die|das|den] {list_items:item} (streichen|abhaken)"]
  nth: ["(Eintrag|Punkt|Nummer) {1..99:nth}", "(den|das) {ordinal:nth} (Eintrag|Artikel|Punkt|Element)", {"(den|die|das) letzte[n] (Eintrag|Zeile|Artikel|Punkt|Element)": {nth: -1}}]
  got: "(ich habe|ich hab|wir haben) {things:item} [schon] [gekauft|geholt|besorgt]"
  them_off: (streich[e]|lösch[e]|nimm) (sie|es|ihn|das) [runter|raus|von]
  clear: leer[e] | leeren | leer machen
  everything: alles | alle (Einträge|Artikel|Sachen)
  restore: wiederherstellen | wieder her[stellen] | zurückholen
  restore_too: stell[e]
  create: erstell[e|en] | mach[e|en] | leg[e] | anlegen | beginn[e] | start[e]
  create_too: an | neu[e]
  new: ["eine[n] [neue[n]|leere] [{label:list}] Liste", {"eine[n] [neue[n]] <shopping>": {list: shopping}}, {"eine [neue] <to_do>": {list: to do}}]
  fresh: neue Liste [erstellen|anlegen]
  called: ["(namens|mit dem Namen|und nenn[e] sie) {text:list}", "(für|von) [<the>] {label:list}", "{name:list}"]
  with: "mit {things:item}"
  answer: "[nenn[e] sie] {label:list}"
  read: lies | liste <the> (Dinge|Sachen|Einträge) | lese | vorlesen | zeig[e|en] | anzeigen | öffne | prüfe | nenn[e] | sag[e] | was | welche | wie viele (Sachen|Dinge|Artikel|Einträge)
  read_too: vor | [die] (Dinge|Sachen|Gegenstände|Einträge|Artikel) | alles | drauf | gibt es | für heute
  is_on: "(steht|stehen|ist|sind|habe ich|haben wir|gibt es) [schon|noch] {things:item} [schon|noch] (auf|in)"
  to_buy: [{"was (muss ich|müssen wir) [noch] [ein]kaufen": {list: shopping}}]
  do_we_need: [{"(brauchen wir|brauche ich) [noch] {list_items:item}": {list: shopping}}]
  also: und
