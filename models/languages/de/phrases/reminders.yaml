# These phrases are model-written.
version: 1
phrases:
  my: mein[e|en|em|er] | unser[e|en|em] | diese[n|r]
  the: der | die | das | den | dem | <my>
  a: "[noch] ein[e|en] | ne[n]"
  answer: ["[für|auf|um] {bare_when:when}", "[für|auf] {times:when}"]
  to_when:
    - "[auf|für|zu] {when:when}"
    - {"[auf|für] {bare_when:when}": {is_bare: 1}}
    - "[auf|für] ({duration:delay}|{25..999:count})"
  shift:
    - "[um] {duration:later} (später|nach hinten)"
    - "[um] {duration:earlier} (früher|eher|vor|nach vorn[e])"
  by: um {duration:later}
  change: änder(e|n) | änder | verschieb[e|en] | verleg[e|en] | umstellen | verstell[e|en] | um
  change_too: stell[e]
  instead: stattdessen | lieber
  correction: nein | nee | doch [lieber|besser] | ich mein(e|te) | (mach|stell)[e] (ihn|sie|es|das|daraus|lieber) | besser
  another: "[und] (noch eine[n] | auch | außerdem) | und [eine[n]]"
  it: ihn | sie | es | das | den
  of:
    - "[für|von|vom] {when:of}"
    - {"vor ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"nach ({when:of}|{bare_clock:clock})": {side: 1}}
  period: "[für] {period:period} [lang]"
  all: [{"alle [beide] | beide": {all: 1}}]
  cancel: >-
    lösch[e|en|t] | entfern[e|en] | streich[e|en] | deaktivier[e|en] | stornier[e|en] | stopp[e|en] | beende[n] | vergiss |
    abbrechen | ausschalten | abschalten | ausmachen | ausstellen | abstellen | aus | ab | weg | nicht mehr | loswerden
  cancel_too: schalt[e] | mach[e] | stell[e] | brich | nimm | [ich] brauche [ich] | gestellte[n] | nur | die ich [ein]gestellt habe | wenn es welche gibt
  skip: überspring[e|en] | aussetzen | auslassen | ausfallen [lassen] | pausier[e|en] | (lass|setz)[e]
  status: >-
    welche[r|n|s] | was [für] | wann | wie viele | wieviele | (um|auf|für) (wie viel|wieviel) uhr | zeig[e|en] | anzeigen | nenn[e] |
    list[e] | auflisten | zähl[e] | lies | vorlesen | sag[e] | [über]prüf[e|en] | bestätige | berichte | informier[e] | teil[e] | hab[e] ich | haben wir | gibt es | ist | sind
  status_too: >-
    [ein]gestellt[e|en] | gesetzt[e|en] | aktiv[e|en] | geplant[e|en] | anstehende[n] | offene[n] | irgendwelche | klingel(t|n) | geht | los |
    stehen an | vor | zeit[en] | uhrzeit | es | mit | über | einstellungen
  first: nächste[r|n] | erste[r|n] | früheste[r|n]
  when: "{when:when} | {times:when}"
  noun: erinnerung
  remind: >-
    erinner[e|st] [du] (mich|uns) | erinnern sie mich | erinnern | erinnert werden | lass mich nicht vergessen
  remind_on: "<remind> {when:when}"
  remind_too: daran | dran | mich | uns | bitte | mal
  remind_of_it: "erinner[e] (mich|uns) [{when:when}] [nochmal|wieder] (daran|dran)"
  again: nochmal | noch (mal|einmal) | wieder | erneut
  set: "[ein]stell[e|en] | setz[e|en] | erstell[e|en] | mach[e] | leg[e] | anlegen | füg[e] | hinzufügen | richte | einrichten | speicher[e] | ich (brauche|möchte)"
  set_too: ein | an | hinzu | mir | im kalender
  new: ["[<a>|<the>] [neue] <noun>", "<a> ({when:when}|{name:task}) <noun>"]
  lead_in: "[daran|dran] [,] (an|ans|dass [ich|wir]) | (daran|dran) [,]"
  task: "<lead_in> {text:task}"
  bare_task: ["[:] {text:task}", {"nicht {text:task}": {opening: nicht}}]
  noun_task: (für|wegen|namens|zum|zur) {text:task}
  any_task: "{text:task}"
  for_when: (für|auf) (({when:when}|{times:when})|{bare_when:when})
  for_day: für ({day}|{bare_day:day})
  split_task: "(<lead_in>|,) [{when:when}] {text:task} {when:when} {text:rest} | <lead_in> {when:when} {text:task}"
  clause: "{when:when} [daran|dran] [,] dass [ich|wir] {text:task}"
  lead: "{lead}"
  event: "{lead} [<the> {when:when}] {text:task}"
  pair: "{when:times} [<lead_in>] {text:tasks} | <lead_in> {text:tasks} {when:times}"
  more_pairs: "[,] und [dann] [<remind>] <pair>"
  reminder:
    - {"[<the>] <noun>": {noun: 1}}
    - {"[alle|beide|sämtliche] [<the>] erinnerungen | jede <noun>": {noun: 1, all: 1}}
  which:
    - "[<the>] ({when:of}|{reminders:task}|{name:task}) <noun>"
    - "[eine|<the>] (<noun>|erinnerungen) (an|ans|für|wegen|zum|zur) {text:task}"
    - "[<the>] <noun> [für|von|vom] {when:of}"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] <first> <noun>": {nth: 1}}
    - {"[<the>] letzte <noun>": {nth: -1}}
  no_reminder: erinner[e] (mich|uns) ({when:of} nicht [mehr]|nicht mehr) <lead_in> {text:task}
  one:
    - "[nur] [die] [für|von] ({when:answered_of}|{bare_clock:clock}|{reminders:task}|{name:task}) | die (an|mit|für) {text:task}"
    - "[die] {ordinal:nth}"
    - {"[die] (letzte|spätere)": {nth: -1}}
    - {"[die] (nächste|frühere)": {nth: 1}}
  but: "[aber] (außer|bis auf|nicht <the>) [<the>] [<noun>] [für|an] [<the>] ({when:kept_of}|{name:kept})"
  numbered: "<noun> nummer {1..999999:number}"
