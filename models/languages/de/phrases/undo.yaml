# These phrases are model-written.
version: 1
phrases:
  undo: >-
    rückgängig [machen] | widerruf[e|en] | zurücknehmen | nimm (das|es) [wieder] zurück | undo | mach (das|es) [wieder] weg
    | nimm (das|es) wieder (raus|runter) | einen Schritt zurück | vergiss [,] was ich [gerade] gesagt habe
  undo_too: "mach[e] | wieder | auch | noch [ein]mal | doch | lieber"
  it: >-
    das | es | (die letzte|diese) (Änderung|Aktion) | den letzten (Schritt|Befehl) | das letzte | was du [gerade|eben]
    gemacht hast | das [von] (eben|gerade)
  the: den | die | meine[n] | (den|die) letzte[n]
  thing:
    - {"<the> Timer": {skill: timers}}
    - {"<the> (Wecker|Alarm)": {skill: alarms}}
    - {"<the> Erinnerung[en]": {skill: reminders}}
  thing_back:
    - {"(hol[e] <the> Timer zurück|stell[e] <the> Timer wieder her)": {skill: timers}}
    - {"(hol[e] <the> (Wecker|Alarm) zurück|stell[e] <the> (Wecker|Alarm) wieder her)": {skill: alarms}}
    - {"(hol[e] <the> Erinnerung zurück|stell[e] <the> Erinnerung wieder her)": {skill: reminders}}
  put_back: hol[e] (das|es|ihn|sie) zurück | stell[e] (das|es|ihn|sie) wieder her | wiederherstellen
  scratch: streich[e] das [wieder] | doch nicht | kommando zurück
  unmeant: das wollte ich nicht | das war (ein Fehler|ein Versehen|falsch) | so war das nicht gemeint
  regret: "ups | hoppla | nein | nee | halt | moment | warte | Entschuldigung | sorry | ach | oh | warte mal"
  denial: nein | nee | falsch | (das ist|das war) falsch | du hast mich falsch verstanden
  said: ich (sagte|meinte|meine) {quote:words} | ich hab[e] {quote:words} (gesagt|gemeint) | es (soll|sollte) {quote:words} (sein|heißen)
  unsaid: "[und] nicht {quote:wrong} | [an]statt {quote:wrong}"
  swap: >-
    nicht {quote:wrong} [,] sondern {quote:words} | {things:words} , nicht {things:wrong} | {label:words} [,] nicht
    {label:wrong}
  item: "(nein|nee) , {things:words} | mach {things:words} daraus"
  what_was_heard: >-
    was hast du [gerade|eben] (gehört|verstanden) | was hab[e] ich [gerade|eben] gesagt | was war mein letzter Befehl |
    wiederhol[e] [,] was ich gesagt habe | was (ist bei dir angekommen|habe ich dir [gerade] gesagt) | was
    (glaubst|meinst|denkst) du [,] (habe|hab) ich gesagt
  misheard: "(nein|nee) [,] {label:words}"
  it_is: es (heißt|war) {things:words}
