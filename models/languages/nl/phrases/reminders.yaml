# These phrases are model-written.
version: 1
phrases:
  my: mijn | m n | onze | ons | die | deze | dat
  the: de | het | <my>
  a: "[nog] een"
  answer: ["[voor|op|om] {bare_when:when}", "[voor|op] {times:when}"]
  to_when:
    - "[naar|op|voor|in] {when:when}"
    - {"[naar|op|voor] {bare_when:when}": {is_bare: 1}}
    - "[naar|op] {25..999:count}"
  shift: ["{duration:later} later", "{duration:earlier} (eerder|vroeger)"]
  by: "[met] {duration:later}"
  change:
    - verander[en] | wijzig[en] | verzet[ten] | verplaats[en] | verschuif | verschuiven | aanpassen | uitstellen
    - {"vervroeg[en]": {is_earlier: 1}}
  change_too: de tijd van | van
  instead: in plaats daarvan | liever
  correction: nee | toch [maar] | ik bedoel[de] | (maak|zet) (er|hem|m|het) | doe maar | sorry
  another: "[en] (nog een[tje] | ook) | en [een[tje]]"
  it: hem | m | die | dat | het
  of:
    - "[voor|van] {when:of}"
    - {"eerder dan {when:of}": {side: -1}}
    - {"(na|later dan) {when:of}": {side: 1}}
  period: "[voor] {period:period} [lang]"
  all: [{"[ze] (allemaal|allebei|beide)": {all: 1}}]
  cancel: >-
    verwijder[en] | annuleer | annuleren | wis[sen] | schrap[pen] | stop[pen] | deactiveer | vergeet | uitzetten | uitschakelen | afzetten |
    weghalen | uit | weg | af | niet meer nodig
  cancel_too: zet | schakel | haal | doe | ik heb | alleen
  skip: sla | overslaan | over | pauzeer | pauzeren
  status: >-
    welke | wat | hoeveel | wanneer | hoe laat | toon | laat | noem | lees | geef | vertel | controleer | heb ik | hebben we | (is|zijn|staat|staan) [er]
  status_too: gezet | ingesteld[e] | gepland[e] | actie(f|ve) | aan | zien | op | voor | gaa(t|n) | af | lijst | overzicht
  first: "[eerst]volgende | eerste | vroegste"
  when: "{when:when} | {times:when}"
  noun: herinnering | reminder
  remind: herinner (me|mij|ons) | [help (me|mij|ons)] herinneren | help (me|mij|ons) [{when:when}] (onthouden|herinneren) | laat me niet vergeten
  remind_on: "<remind> {when:when}"
  remind_too: eraan | er | aan | me | mij | ons | even | helpen
  remind_of_it: "herinner (me|mij|ons) er [{when:when}] [opnieuw|weer] aan"
  again: opnieuw | weer | nog (eens|een keer)
  set: zet[ten] | stel | instellen | maak | maken | aanmaken | plan | voeg | toevoegen | ik wil
  set_too: in | aan | toe | in mijn agenda
  new: "[<a>|<the>] [nieuwe] <noun>"
  lead_in: "[eraan] [,] (aan|om|dat [ik|we]) | eraan [,]"
  task: "<lead_in> {text:task}"
  bare_task: ["[:] {text:task}", {"[om] niet {text:task}": {opening: niet}}]
  noun_task: (voor|over) {text:task}
  any_task: "{text:task}"
  for_when: (voor|op) ({when:when}|{times:when})
  for_day: voor {day}
  split_task: "<lead_in> [{when:when}] {text:task} {when:when} {text:rest} | <lead_in> {when:when} {text:task}"
  clause: "{when:when} [eraan|aan] [,] dat [ik|we] {text:task}"
  lead: "{lead}"
  event: "{lead} {text:task}"
  pair: "{when:times} [<lead_in>] {text:tasks} | <lead_in> {text:tasks} {when:times}"
  more_pairs: "[,] en [dan] [<remind>] <pair>"
  reminder:
    - {"[<the>] <noun>": {noun: 1}}
    - {"[al|alle|beide] [<the>] (herinneringen|reminders) | (elke|iedere) <noun>": {noun: 1, all: 1}}
  which:
    - "[<the>] ({reminders:task}|{name:task}) <noun>"
    - "[een|<the>] (<noun>|herinneringen) (aan|voor|om|over|van) {text:task}"
    - "[<the>] <noun> (van|voor) {when:of}"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] <first> <noun>": {nth: 1}}
    - {"[<the>] laatste <noun>": {nth: -1}}
  no_reminder: herinner (me|mij|ons) niet meer <lead_in> {text:task}
  one:
    - "[alleen] [die (van|voor)] ({when:answered_of}|{bare_clock:clock}|{reminders:task}|{name:task}) | die (van|voor|over) {text:task}"
    - "[de] {ordinal:nth}"
    - {"[de] laatste": {nth: -1}}
    - {"[de] (volgende|vroegste)": {nth: 1}}
  but: "[maar] (behalve|niet) die (van|voor|over) [<the>] ({when:kept_of}|{name:kept})"
  numbered: "<noun> nummer {1..999999:number}"
