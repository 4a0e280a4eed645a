# These phrases are model-written.
version: 1
phrases:
  some: "de | het | wat | een beetje"
  sound:
    - {"[<some>] (witte ruis | white noise)": {kind: white}}
    - {"[<some>] (roze ruis)": {kind: pink}}
    - {"[<some>] (bruine ruis)": {kind: brown}}
    - {"[<some>] (regen[ ]geluid[en] | geluid van [de] regen)": {kind: rain}}
    - {"[<some>] ((zee|golf)[ ]geluid[en] | geluid van [de] <waves>)": {kind: waves}}
    - "[<some>] (ruis | slaap[ ]geluid[en])"
  rain: "regen"
  waves: "golven | zee | branding"
  bare: [{"[<some>] <rain>": {kind: rain}}, {"[<some>] <waves>": {kind: waves}}]
  play: "speel | afspelen | spelen | horen | start"
  put: "zet | doe | (op|aan)[zetten]"
  play_too: "af | om te slapen | voor de baby"
  stop: "stop[pen] [met] | uit[zetten]"
  stop_too: "zet | doe"
  it: "het | (het|dat) geluid"
  later: "{when:end} | na {duration:length}"
  lasting: ["[voor] {duration:length} [lang] | tot ({when:end}|{bare_when:end})", {"de hele nacht": {overnight: 1}}]
  instead: "liever | in plaats daarvan"
  switch: "(ga|schakel) over op"
