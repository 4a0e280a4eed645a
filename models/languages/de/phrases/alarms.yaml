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
  another: "[und] (noch eine[n] [<noun>] | auch | außerdem) | und [eine[n]]"
  it: ihn | sie | es | das | den
  of:
    - "[für|von|vom] {when:of}"
    - {"vor ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"nach ({when:of}|{bare_clock:clock})": {side: 1}}
  period: "[für] {period:period} [lang]"
  all: [{"alle [beide] | beide": {all: 1}}]
  cancel:
    - lösch[e|en|t] | entfern[e|en] | streich[e|en] | stornier[e|en] | stopp[e|en] | beende[n] | vergiss | abbrechen | brich | weg | nicht mehr | loswerden
    - {"aus | deaktivier[e|en] | pausier[e|en] | (aus|ab)(schalten|stellen) | ausmachen | ab": {keeps: 1}}
  cancel_too: >-
    schalt[e] | mach[e] | stell[e] | brich | nimm | [ich] brauche [ich] | gestellte[n] | nur | die ich [ein]gestellt habe |
    wenn es welche gibt | klingeln | mehr
  skip: überspring[e|en] | aussetzen | auslassen | ausfallen [lassen] | (lass|setz)[e]
  status: >-
    welche[r|n|s] | was [für] | wann | wie viele | wieviele | (um|auf|für) (wie viel|wieviel) uhr | zeig[e|en] | anzeigen | nenn[e] |
    list[e] | auflisten | zähl[e] | lies | vorlesen | sag[e] | [über]prüf[e|en] | bestätige | berichte | informier[e] | teil[e] | hab[e] ich | haben wir | gibt es | ist | sind
  status_too: >-
    [ein]gestellt[e|en] | gesetzt[e|en] | aktiv[e|en] | geplant[e|en] | anstehende[n] | offene[n] | irgendwelche | klingel(t|n) | geht | los |
    stehen an | vor | zeit[en] | uhrzeit | es | mit | über | einstellungen
  first: nächste[r|n] | erste[r|n] | früheste[r|n]
  when: ["[für|auf] [den] {when:when}", "[für|auf] {times:when}"]
  waker: wecker | weckruf | weckzeit | weckalarm | aufwachalarm | (wach auf|aufwach|weck) alarm
  noun: <waker> | alarm
  nouns: alarme | weckrufe | weckzeiten | alarmzeiten | weckereinstellungen
  set: "[ein]stell[e|en] | setz[e|en] | erstell[e|en] | mach[e] | programmier[e|en] | richte | einrichten | aktivier[e|en] | starte | ich (brauche|möchte|will|hätte gern[e])"
  set_too: "ein | auf | (soll|sollte) | klingeln | lass | [an]statt <bell>"
  wake: >-
    [auf]weck[e|en|st] [sie] (mich|uns) | [auf]wecken | geweckt werden | (ich muss|wir müssen|ich will|ich möchte) {when:when} aufstehen
  alert: (alarmier|benachrichtig)[e] mich | sag mir bescheid
  new:
    - {"[<a>|<my>] [neue[n|r]] [{name}|{2..9:how_many}] <waker>": {wake: 1}}
    - {"de(n|r) [{name}] <waker>": {wake: 1}}
    - "[<a>|<my>] [neue[n|r]] ([{name}] alarm|[{2..9:how_many}] <nouns>)"
    - {"de(n|r) [{name}] alarm": {is_definite: 1}}
  new_at:
    - {"[<a>|<the>] [{name}] <waker> (für|auf) {bare_when:when}": {wake: 1}}
    - "[<a>|<the>] [{name}] alarm (für|auf) {bare_when:when}"
    - {"[<a>] {when:when} <waker>": {wake: 1}}
  delay: "(für|auf) {duration:delay}"
  named: ["[und] (namens|mit [dem] namen|nenn[e] ihn) {text:name}", "(für|zum|zur) [<the>] {name}"]
  purpose: wegen [<the>|des] {name}
  alarm:
    - {"[<the>] <waker> | [<my>] alarm": {noun: 1}}
    - {"de(n|r) alarm": {noun: 1, is_definite: 1}}
    - {"(alle[n]|beide|sämtliche) [<the>] (<noun>|<nouns>) | (die|meine|unsere) <waker> | [<the>] <nouns> | jeden <noun>": {noun: 1, all: 1}}
  which:
    - "[<the>] ({when:of}|{alarms:name}|{name}) <noun>"
    - {"alle [<the>] ({when:of}|{name}) (<noun>|<nouns>)": {all: 1}}
    - "[<the>] [{name}] <noun> ([für|von|vom] {when:of}|(für|von) {bare_clock:clock})"
    - "[<the>] <noun> (namens {text:name}|für [<the>] ({alarms:name}|{name}))"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] <first> <noun>": {nth: 1}}
    - {"[<the>] letzte[n|r] <noun>": {nth: -1}}
  mine: den (um {clock}|{alarms:name})
  no_alarm:
    - {"weck[e] (mich|uns) [{when:of}] nicht [auf] | kein[e|en] <noun> | lass mich [{when:of}] ausschlafen": {"all": 1}}
    - {"keine <nouns> | ich (will|möchte|brauche) [{when:of}] keine[n] <noun>": {"all": 1}}
  one:
    - "[nur] [den|der] [für|von] ({when:answered_of}|{bare_clock:clock}|{alarms:name}|{name})"
    - "[den|der] {ordinal:nth}"
    - {"[den|der] (letzte|spätere)[n]": {nth: -1}}
    - {"[den|der] (nächste|frühere)[n]": {nth: 1}}
  but: "[aber] (außer|bis auf|nicht <the>) [<the>] [<noun>] [für] ({when:kept_of}|{name:kept}) [<noun>]"
  status_of_waking: (wann|um wie viel uhr) (weckst du mich|werde ich geweckt|muss ich aufstehen)
  numbered: "[den] <noun> nummer {1..999999:number}"
  them: [{"die [alle]": {all: 1}}]
  back_on: wieder (an|ein) | wieder (an|ein)(schalten|machen|stellen) | wieder aktivieren | reaktivier[e|en]
  switch_on: an | ein | (an|ein)(schalten|machen) | aktivier[e|en]
  on_too: "schalt[e] | mach[e] | stell[e] | wieder | doch | bitte | für mich"
  wake_again: weck[e] (mich|uns) (wieder|doch) [wie (immer|gewohnt)]
  is_off: aus[geschaltet] | deaktiviert | noch an
  awake: >-
    (ich bin|wir sind|bin) [schon|bereits|jetzt] (wach|auf|aufgestanden) | ich (stehe|steh) [ja] [schon|jetzt|gleich] auf |
    ich bin [ja|doch] schon (wach|auf)
  awake_too: "ja | schon gut | okay | ja ja | ist [ja] gut | alles gut | danke"
  radio: "[dem|das] Radio"
  bell: "[dem|den] [normalen] (Klingeln|Klingelton|Weckton|Piepen)"
  music: "Musik"
  sound:
    - {"(mit) <radio>": {is_radio: 1}}
    - {"(mit) <bell>": {is_ring: 1}}
    - "(mit) (<music>|{stations:station}|Radio {label:station})"
  sound_of_it:
    - {"[einen] Radiowecker | auf <radio>": {is_radio: 1}}
    - {"([wieder] auf) <bell>": {is_ring: 1}}
    - "([wieder] auf) {stations:station}"
    - "{stations:station} als"
    - {"<radio> als": {"is_radio": 1}}
  keep: [{"[aber] (lösch[e] (ihn|sie) nicht|nicht löschen|behalt[e] (ihn|sie)) | ohne (ihn|sie) zu löschen | erst[ ]mal | vorerst | vorübergehend": {keeps: 1}}]
  reason: (wir sind|ich bin) im Urlaub | (wir haben|es sind) Ferien | ich habe frei
