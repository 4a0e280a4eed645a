# These phrases are model-written.
version: 1
phrases:
  mode: "[den|die] ([bitte] nicht stören [Modus]|Ruhe[ ]modus|Ruhezeit)"
  turn: "schalt[e] | mach[e] | stell[e] | geh [in]"
  "on": "an | ein[schalten] | aktivier[e|en] | starte"
  "off": "aus[schalten|machen] | ab | deaktivier[e|en] | beende[n] | stopp[e]"
  it: "es | das | ihn"
  leave_alone: >-
    stör[e] (mich|uns) [bis {bare_when:end}|{duration:length} [lang]] nicht | keine (Durchsagen|Ansagen|Störungen) | ich
    (will|möchte) [bis {bare_when:end}] nicht gestört werden | lass (mich|uns) in Ruhe | nicht stören
  no_noise: "Ruhe | ich (brauche|will) [meine] Ruhe"
  lasting: ["[für] {duration:length} [lang] | bis ({when:end}|{bare_when:end})", {"heute Nacht | die ganze Nacht | über Nacht": {overnight: 1}}]
  end: "{when:end} | {bare_when:end}"
  instead: "nein | lieber | doch"
  reason: "ich (gehe schlafen|arbeite|schlafe) | das Baby schläft"
  may_disturb: "du (darfst|kannst) (mich|uns) wieder stören | Durchsagen wieder (an|erlauben)"
  status: "ist | wann | bis wann | wie lange"
  ends: "endet | aktiv | noch"
  missed: "was hab[e] ich verpasst | gab es Durchsagen"
