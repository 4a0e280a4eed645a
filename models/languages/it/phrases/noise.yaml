# These phrases are model-written.
version: 1
phrases:
  some: "il | la | le | i | del | della | un po di"
  sound:
    - {"[<some>] (rumore bianco)": {kind: white}}
    - {"[<some>] (rumore rosa)": {kind: pink}}
    - {"[<some>] (rumore (marrone|rosso))": {kind: brown}}
    - {"[<some>] ((rumor|suon)(e|i|o) (di|della) pioggia)": {kind: rain}}
    - {"[<some>] ((rumor|suon)(e|i|o) (di|del|delle|dell) <waves>)": {kind: waves}}
    - "[<some>] ((suoni|rumori) (per dormire|rilassanti))"
  rain: "pioggia"
  waves: "onde [del mare] | mare | oceano"
  bare: [{"[<some>] <rain>": {kind: rain}}, {"[<some>] <waves>": {kind: waves}}]
  play: "riprodu(ci|rre) | suona | fammi (sentire|ascoltare) | ascoltare | avvia | fai partire"
  put: "mett(i|ere|imi) [su]"
  play_too: "per (dormire|il bambino)"
  stop: "ferm(a|are) | spegn(i|ere) | stop | basta [con] | togli"
  stop_too: "pure"
  it: "(il|questo) (rumore|suono)"
  later: "{when:end} | dopo {duration:length}"
  lasting: ["per {duration:length} | fino [a|alle] ({when:end}|{bare_when:end})", {"[per] tutta la notte": {overnight: 1}}]
  instead: "invece | piuttosto"
  switch: "passa (a|al|alla|alle)"
