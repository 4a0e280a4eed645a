# These phrases are model-written.
version: 1
phrases:
  mode: "[le] [mode] (ne pas déranger|silence radio) | [le] mode (calme|tranquille)"
  turn: "mets [toi] | mettez | passe [en] | en"
  "on": "activ(e|er|ez) | lance | allume"
  "off": "(désactiv|arrêt|annul|quitt|coup|enlèv)(e|er|ez) | éteins | fin (de|du)"
  it: "le | ça"
  leave_alone: >-
    ne (me|nous) dérange[z] pas | pas d (annonces|interruptions) | je ne veux pas être dérangé[e] | laisse (moi|nous)
    tranquille[s]
  no_noise: "silence | j ai besoin de calme"
  lasting: ["(pendant|pour) {duration:length} | jusqu[e] [à|au] ({when:end}|{bare_when:end})", {"cette nuit | toute la nuit | pour la nuit": {overnight: 1}}]
  end: "{when:end} | {bare_when:end}"
  instead: "non | plutôt | en fait"
  reason: "je (vais dormir|travaille|fais la sieste) | le bébé dort"
  may_disturb: "tu peux (me|nous) déranger [à nouveau] | (réactive|remets) les annonces"
  status: "est ce que | est (il|elle) | quand | jusqu à quand | combien de temps"
  ends: "[est] (activé|actif) | se termine | est"
  missed: "(qu est ce que j ai|qu ai je) (raté|manqué) | y a t il eu des annonces"
