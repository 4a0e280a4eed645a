# These phrases are model-written.
version: 1
phrases:
  some: "le | la | les | l | du | de la | des | un | un peu de"
  sound:
    - {"[<some>] (bruit[s] blanc[s])": {kind: white}}
    - {"[<some>] (bruit rose)": {kind: pink}}
    - {"[<some>] (bruit (brun|rouge|marron))": {kind: brown}}
    - {"[<some>] ((bruit|son)[s] de [la] pluie)": {kind: rain}}
    - {"[<some>] ((bruit|son)[s] (de|des|de la|de l) <waves>)": {kind: waves}}
    - "[<some>] ((bruit|son)s (pour dormir|relaxants|apaisants))"
  rain: "pluie"
  waves: "vagues | mer | océan"
  bare: [{"[<some>] <rain>": {kind: rain}}, {"[<some>] <waves>": {kind: waves}}]
  play: "jou(e|er|ez) [moi|nous] | écout(e|er) | lanc(e|er|ez) | fais [moi] entendre"
  put: "(mets|met|mettez|mettre) [moi|nous]"
  play_too: "pour (dormir|m endormir|le bébé)"
  stop: "arrêt(e|er|ez) | stop[pe] | coup(e|er|ez) | étein(s|dre)"
  stop_too: "donc"
  it: "ça | (le|ce) bruit"
  later: "{when:end} | après {duration:length}"
  lasting: ["(pendant|pour) {duration:length} | jusqu[e] [à|au] ({when:end}|{bare_when:end})", {"toute la nuit": {overnight: 1}}]
  instead: "plutôt | à la place"
  switch: "passe (à|au|aux)"
