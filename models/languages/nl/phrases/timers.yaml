# These phrases are model-written.
version: 1
phrases:
  noun: timer[tje] | kookwekker | eierwekker
  nouns: timers | kookwekkers
  the: de | mijn | m'n | onze | die | deze
  onto: aan | bij | van | op | voor
  set: zet[ten] | stel | instellen | maak | maken | aanzetten | doe | ik wil
  set_too: in | aan
  start: start[en] | begin
  new: ["[nog] [een|<the>] [nieuwe|tweede|extra] [{name}] (<noun>|<nouns>)"]
  count: ["{2..99:count} <nouns>"]
  named: ["(genaamd|met de naam|[en] noem hem) {text:name}", "voor [de|het|mijn] {name}"]
  length: ["[voor|van|op|met|over] {duration:length}", "(voor|van|op) {number:length} [en]"]
  number: "[voor|van|op] {number:length}"
  another: "[en] [nog] (een|eentje)"
  timer:
    - "[<onto>] [<the>] <noun>"
    - {"[<onto>] [alle|beide|al] [<the>] <nouns>": {all: 1}}
  which:
    - "[<onto>] [<the>|het] {timers:name} [<noun>]"
    - "[<onto>] [<the>] ({name}|{duration:of}) <noun>"
    - "[<onto>] [<the>] <noun> ((voor|van) {duration:of}|[voor|van] [de|het] {timers:name})"
    - "[<onto>] <the> {ordinal:nth} <noun>"
    - {"[<onto>] <the> laatste <noun>": {nth: -1}}
  called: "[<onto>] [<the>] <noun> ((genaamd|met de naam) {text:name}|(voor|van) [de|het] {name})"
  one:
    - "[alleen] [<the>] [van|voor] [de|het] ({timers:name}|{ordinal:nth}|{duration:of})"
    - {"[de] laatste": {nth: -1}}
  all: [{"[ze] (allemaal|allebei|beide)": {all: 1}}]
  not_all: niet (allemaal|allebei|beide)
  but: "(behalve|op|maar niet) [<the>] [van|voor] [de|het] ({timers:kept} [<noun>]|{name:kept} <noun>) [na]"
  it: hem | 'm | het | dat | er
  cancel: annuleer | annuleren | stop[pen] | verwijder[en] | wis[sen] | beëindig[en] | uit[zetten] | afzetten | weg | hoeft niet meer
  cancel_too: mag | kan | zet | doe | haal | schakel
  pause: pauzeer | pauzeren | [op] pauze | onderbreek
  pause_too: zet | even
  resume: hervat[ten] | verder [met] | door[gaan|lopen] [met] | weer aan
  resume_too: ga | laat | zet | lopen | gaan
  again: weer | opnieuw | overnieuw
  restart: herstart[en] | reset[ten]
  add: voeg | toevoegen | tel | geef | erbij | doe er
  extend: verleng[en] | verhoog | verhogen
  extend_too: toe | bij | op | doe | nog
  more: "[met] {more_time:length}"
  shorten: verkort[en] | kort | inkorten | verlaag | verminder[en]
  take: haal | trek | afhalen | aftrekken | eraf | verwijder
  shorten_too: af | in | doe
  less: "{less_time:length}"
  change: verander[en] | wijzig[en] | maak | zet (hem|'m)
  instead: "[nee] [,] ([toch] liever|ik bedoel[de]|toch|nee)"
  to_length: "[naar|in|op] ({duration:length}|{number:length})"
  change_too: toch | liever | nee | van | ervan
  status: status | welke | hoeveel | hoe staat het met | loopt | lopen | is er | zijn er | heb ik | wanneer | toon
  status_too: nog | is | zijn | er | klaar | afgelopen | gaat | af | actief | staan | aan | een
  left: (hoe[ ]lang|hoeveel (tijd|minuten)) [nog|duurt|moet[en]|heeft|staat|is] | resterende tijd | over
  remaining: hoe[ ]lang nog | hoeveel tijd is er nog [over]
