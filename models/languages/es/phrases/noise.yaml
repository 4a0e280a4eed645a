# These phrases are model-written.
version: 1
phrases:
  some: "el | la | las | los | un poco de | algo de"
  sound:
    - {"[<some>] (ruido blanco)": {kind: white}}
    - {"[<some>] (ruido rosa)": {kind: pink}}
    - {"[<some>] (ruido (marrón|café|rojo))": {kind: brown}}
    - {"[<some>] ((sonido|ruido)[s] de [la] lluvia)": {kind: rain}}
    - {"[<some>] ((sonido|ruido)[s] (de|del|de las) <waves>)": {kind: waves}}
    - "[<some>] ((sonido|ruido)s (para dormir|relajantes))"
  rain: "lluvia"
  waves: "olas [del mar] | mar | océano"
  bare: [{"[<some>] <rain>": {kind: rain}}, {"[<some>] <waves>": {kind: waves}}]
  play: "reproduc(e|ir) | reproduzca | escuchar | oír"
  put: "pon[me|nos|er|ga]"
  play_too: "para (dormir|el bebé)"
  stop: "par(a|ar) | detén | apag(a|ar) | quit(a|ar)"
  stop_too: "ya"
  it: "eso | (el|ese) (ruido|sonido)"
  later: "{when:end} | después de {duration:length}"
  lasting: ["(durante|por) {duration:length} | hasta ({when:end}|{bare_when:end})", {"toda la noche": {overnight: 1}}]
  instead: "mejor | en su lugar"
  switch: "cambia a"
