# These phrases are model-written.
version: 1
phrases:
  mode: "[de] (niet storen [modus|stand]|stille (modus|stand)|stiltemodus)"
  turn: "zet | schakel | doe | ga [op]"
  "on": "aan[zetten] | in[schakelen] | activeer | start"
  "off": "uit[zetten|schakelen] | stop | beëindig | annuleer | deactiveer"
  it: "het | dat"
  leave_alone: >-
    stoor (me|mij|ons) [tot {bare_when:end}|{duration:length} [lang]] niet | geen
    (aankondigingen|mededelingen|omroepberichten) | ik wil [tot {bare_when:end}] niet gestoord worden | laat (me|mij|ons)
    met rust | niet gestoord worden
  no_noise: "stilte | ik (wil|heb) rust [nodig]"
  lasting: ["[voor] {duration:length} [lang] | tot ({when:end}|{bare_when:end})", {"vannacht | de hele nacht": {overnight: 1}}]
  end: "{when:end} | {bare_when:end}"
  instead: "nee | liever | toch"
  reason: "ik (ga slapen|werk|slaap) | de baby slaapt"
  may_disturb: "je mag (me|mij|ons) weer storen | aankondigingen weer aan"
  status: "staat | is | wanneer | tot wanneer | hoe lang"
  ends: "eindigt | stopt | nog | actief"
  missed: "wat heb ik gemist | waren er (aankondigingen|mededelingen)"
