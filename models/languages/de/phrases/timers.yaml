# These phrases are model-written.
version: 1
phrases:
  noun: timer[s] | countdown | eieruhr | kurzzeitwecker | küchenwecker
  the: den | der | dem | des | mein[en|em|es] | unser[en|em] | diese[n|r|m] | die
  onto: zu | zum | auf | vom | von | beim | bei | am | an | für
  set: stell[e|en|st] | setz[e|en|t] | erstell[e|en] | einstellen | mach[e|en] | leg[e] | anlegen | ich (brauch[e]|möchte|will|hätte gern[e])
  set_too: ein | an | mir | uns | lass[e] | laufen
  start: start[e|en|est]
  new: ["[noch] [ein[e|en]|<the>] [neue[n|r]|zweiten|weiteren] [{name}] <noun>", "sag [mir] Bescheid"]
  count: ["{2..99:count} <noun>"]
  named: ["(namens|mit [dem] Namen|genannt|[und] nenn[e] ihn) {text:name}", "[und] ihn {name} nennen", "(für|fürs) [die|den|das] {name}"]
  length: ["[für|auf|um|von|über|in] [je[weils]|etwa] {duration:length}", "(für|auf) {number:length} [und]"]
  number: "[für|auf] {number:length}"
  another: "[und] (noch einen | einen [weiteren|zweiten])"
  timer:
    - "[<onto>] [<the>] [laufenden] <noun>"
    - {"[<onto>] (alle[n]|beide[n]|meine|sämtliche) <noun>": {all: 1}}
  which:
    - "[<onto>] [<the>|das] {timers:name} [<noun>]"
    - "[<onto>] [<the>] ({name}|{duration:of}) <noun>"
    - "[<onto>] [<the>] <noun> ((für|von|mit|über) {duration:of}|[für [die|den|das]] {timers:name})"
    - "[<onto>] <the> {ordinal:nth} <noun>"
    - {"[<onto>] <the> letzten <noun>": {nth: -1}}
  called: "[<onto>] [<the>] <noun> ((namens|mit [dem] Namen) {text:name}|für [die|den|das] {name})"
  one:
    - "[nur] [<the>] [für|mit] ({timers:name}|{ordinal:nth}|{duration:of})"
    - {"[<the>] letzte[n]": {nth: -1}}
  all: [{"alle | beide": {all: 1}}]
  not_all: nicht (alle|beide)
  but: "(außer|bis auf|ausgenommen|[nur|aber] nicht) [<the>|das] ({timers:kept} [<noun>]|{name:kept} <noun>)"
  it: ihn | ihm | es | das
  cancel: lösch[e|en] | stop[p|pe|pen] | beende[n] | abbrechen | brich | brech[e] | entfern[e|en] | aus[schalten|machen|stellen] | abschalten | abstellen | ab | deaktivier[e|en]
  cancel_too: mach[e] | schalt[e] | stell[e]
  pause: pausier[e|en] | anhalten | halt[e] | unterbrich | unterbrechen | [auf] Pause
  pause_too: an | kurz | stell[e] | setz[e]
  resume: fortsetzen | fortführen | fort | weiter[laufen|machen] | wieder aufnehmen
  resume_too: setz[e] | führ[e] | lass[e|en] | mach[e] | laufen | mit
  again: wieder | erneut | noch[ ](mal|einmal) | neu | von vorn[e]
  restart: neustarten | zurücksetzen | zurück
  add: füg[e] | hinzufügen | addier[e|en] | gib | pack[e] | dazu | drauf | plus
  extend: verlänger[e|n] | erhöh[e|en]
  extend_too: hinzu | noch | mach[e]
  more: "[um] {more_time:length}"
  shorten: verkürz[e|en] | reduzier[e|en] | verringer[e|n] | kürz[e|en]
  take: zieh[e] | abziehen | nimm | entfern[e|en] | minus
  shorten_too: ab | weg | mach[e]
  less: "[um] {less_time:length}"
  change: änder[e|n] | umstellen | mach[e] [daraus|draus]
  instead: "[nein] [,] ([doch] lieber|ich meinte|doch|nein)"
  to_length: "[auf|zu] ({duration:length}|{number:length})"
  change_too: lieber | doch | nein | daraus | draus | setz[e]
  status: status | welche | wie viele | was (ist mit|macht|machen) | läuft | laufen | zeig[e] [mir] | gibt es | habe ich | wann
  status_too: noch | ist | sind | gerade | fertig | abgelaufen | klingelt | gestellt | aktiv | ein[en]
  left: wie (lange|viel Zeit|viele Minuten) [noch|bleibt|dauert|braucht|brauchen|hat] | restzeit | übrig | verbleibende Zeit
  remaining: wie (lange|viel Zeit [bleibt]) noch
