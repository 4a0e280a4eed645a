# These phrases are model-written.
version: 1
phrases:
  some: "das | den | dem | die | etwas | ein bisschen"
  sound:
    - {"[<some>] (weiße[s|n] Rauschen | white noise)": {kind: white}}
    - {"[<some>] ((rosa|pinke[s]) Rauschen)": {kind: pink}}
    - {"[<some>] (braune[s] Rauschen)": {kind: brown}}
    - {"[<some>] (Regen[ ](geräusch[e]|rauschen|klänge))": {kind: rain}}
    - {"[<some>] (Meeres[ ](rauschen|geräusche) | Wellen[ ](rauschen|geräusche))": {kind: waves}}
    - "[<some>] (Rauschen | (Einschlaf|Schlaf)[ ]geräusche)"
  rain: "Regen"
  waves: "Wellen | Meer | Brandung"
  bare: [{"[<some>] <rain>": {kind: rain}}, {"[<some>] <waves>": {kind: waves}}]
  play: "spiel[e] [mir|uns] | abspielen | spielen | hören | starte"
  put: "mach[e] | an[machen] | schalt[e] | ein"
  play_too: "ab | an | zum (Einschlafen|Schlafen) | für das Baby"
  stop: "stop[p|pe|pen] | beende[n] | aus[machen|schalten] | schluss mit"
  stop_too: "mach[e] | schalt[e]"
  it: "es | das Geräusch"
  later: "{when:end} | nach {duration:length}"
  lasting: ["[für] {duration:length} [lang] | bis ({when:end}|{bare_when:end})", {"die ganze Nacht [lang] | über Nacht": {overnight: 1}}]
  instead: "stattdessen | lieber"
  switch: "(wechsle|wechsel) (zu|auf)"
