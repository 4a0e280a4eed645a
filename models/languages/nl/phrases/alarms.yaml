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
  another: "[en] (nog een[tje] [<noun>] | ook) | en [een[tje]]"
  it: hem | m | die | dat | het
  of:
    - "[voor|van] {when:of}"
    - {"eerder dan {when:of}": {side: -1}}
    - {"(na|later dan) {when:of}": {side: 1}}
  period: "[voor] {period:period} [lang]"
  all: [{"[ze] (allemaal|allebei|beide)": {all: 1}}]
  cancel:
    - verwijder[en] | annuleer | annuleren | wis[sen] | schrap[pen] | stop[pen] | vergeet | weghalen | weg | niet meer nodig
    - {"uit | af | uitzetten | uitschakelen | afzetten | deactiveer | pauzeer | pauzeren": {keeps: 1}}
  cancel_too: "zet | schakel | haal | doe | ik heb | alleen | even | afgaan | meer"
  skip: sla | overslaan | over
  status: >-
    welke | wat | hoeveel | wanneer | hoe laat | toon | laat | noem | lees | geef | vertel | controleer | heb ik | hebben we | (is|zijn|staat|staan) [er]
  status_too: gezet | ingesteld[e] | gepland[e] | actie(f|ve) | aan | zien | op | voor | gaa(t|n) | af | lijst | overzicht
  first: "[eerst]volgende | eerste | vroegste"
  when: ["[voor|op] {when:when}", "[voor|op] {times:when}"]
  waker: wekker
  noun: <waker> | alarm
  nouns: wekkers | alarmen
  set: zet[ten] | stel | instellen | maak | maken | plan | programmeer | voeg | activeer | ik wil
  set_too: "in | aan | toe | laat | afgaan | moet | in plaats van <bell>"
  wake: >-
    wek (me|mij|ons) | (me|mij|ons) [{when:when}] (wekken|wakker maken) | maak (me|mij|ons) [{when:when}] wakker | gewekt worden |
    ik moet {when:when} (op|opstaan)
  alert: waarschuw (me|mij)
  new:
    - {"[<a>|<the>] [nieuwe] ([{name}] <waker>|[{2..9:how_many}] wekkers)": {wake: 1}}
    - "[<a>|<my>] [nieuw] ([{name}] alarm|[{2..9:how_many}] alarmen)"
    - {"het [{name}] alarm": {is_definite: 1}}
  new_at: [{"[<a>|<the>] [{name}] <noun> (voor|op) {bare_when:when}": {wake: 1}}]
  delay: "(voor|op|van) {duration:delay}"
  named: ["[en] (genaamd|met de naam|noem (hem|het)) {text:name}", "voor [<the>] {name}"]
  purpose: om naar [<the>] {name} te gaan
  alarm:
    - {"[<the>] <waker> | [<my>] alarm": {noun: 1}}
    - {"het alarm": {noun: 1, is_definite: 1}}
    - {"[al|alle|beide] [<the>] <nouns> | (elke|iedere) <noun>": {noun: 1, all: 1}}
  which:
    - "[<the>] ({when:of}|{part}|{alarms:name}|{name}) <noun>"
    - "[<the>] [{name}] <noun> (van|voor) ({when:of}|{bare_clock:clock})"
    - "[<the>] <noun> (genaamd {text:name}|voor [<the>] ({alarms:name}|{name}))"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] <first> <noun>": {nth: 1}}
    - {"[<the>] laatste <noun>": {nth: -1}}
  mine: die van {when:of}
  no_alarm:
    - {"wek (me|mij|ons) [{when:of}] niet | maak (me|mij|ons) [{when:of}] niet wakker | geen <noun> | laat me [{when:of}] uitslapen": {all: 1}}
    - {"[ik wil] geen <nouns> | ik wil geen <noun>": {"all": 1}}
  one:
    - "[alleen] [die (van|voor)] ({when:answered_of}|{bare_clock:clock}|{alarms:name}|{name})"
    - "[de] {ordinal:nth}"
    - {"[de] laatste": {nth: -1}}
    - {"[de] (volgende|vroegste)": {nth: 1}}
  but: "[maar] (behalve|niet die) [die|<the> <noun>] [van|voor] ({when:kept_of}|{name:kept})"
  status_of_waking: (hoe laat|wanneer) (wek je me|word ik gewekt|moet ik op[staan]|maak je me wakker)
  numbered: "<noun> nummer {1..999999:number}"
  them: [{"ze": {all: 1}}]
  back_on: weer (aan|in) | weer (aanzetten|inschakelen) | heractiveer | hervat
  switch_on: aan | aanzetten | inschakelen | activeer
  on_too: "zet | schakel | doe | weer | toch [maar] | even | maar"
  wake_again: wek (me|mij|ons) (weer|toch) [zoals altijd] | maak (me|mij|ons) (weer|toch) wakker
  is_off: uit[gezet|geschakeld] | nog aan
  awake: >-
    (ik ben|we zijn|ben) [al|nu] (wakker|op|opgestaan|uit bed) | ik sta [al] op | ik (kom|ben) er [al] uit
  awake_too: "ja | oké | goed | ok | is goed | al goed"
  radio: "[de] radio"
  bell: "(de|het) [gewone] (bel|piep|wektoon)"
  music: "muziek"
  sound:
    - {"(met) <radio>": {is_radio: 1}}
    - {"(met) <bell>": {is_ring: 1}}
    - "(met) (<music>|{stations:station}|radio {label:station})"
  sound_of_it:
    - {"[een|de] wekkerradio | (op|gebruik) <radio>": {is_radio: 1}}
    - {"(op|naar|gebruik) <bell>": {is_ring: 1}}
    - "(op|naar|gebruik) {stations:station}"
    - "{stations:station} als"
    - {"<radio> als": {"is_radio": 1}}
  keep: [{"[maar] ((verwijder|wis) (hem|m|ze) niet|niet (verwijderen|wissen)|bewaar (hem|m|ze)) | zonder (hem|m|ze) te (verwijderen|wissen) | voorlopig | tijdelijk": {keeps: 1}}]
  reason: (we zijn|ik ben) (op vakantie|vrij) | (we hebben|het is) vakantie
