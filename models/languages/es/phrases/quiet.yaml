# These phrases are model-written.
version: 1
phrases:
  mode: "[el] [modo] no molestar | [el] modo (tranquilo|descanso)"
  turn: "pon[te] | ponga | en"
  "on": "activ(a|ar|e) | enciende"
  "off": "(desactiv|quit|cancel|termin)(a|ar|e)[lo] | apaga[lo] | sal (de|del)"
  it: "eso | lo"
  leave_alone: >-
    no (me|nos) molest(es|e|en) | (sin|nada de|no quiero) (anuncios|avisos|interrupciones) | no quiero que me
    molest(es|en) | déja(me|nos) en paz
  no_noise: "silencio | necesito tranquilidad"
  lasting: ["(durante|por) {duration:length} | hasta ({when:end}|{bare_when:end})", {"esta noche | toda la noche": {overnight: 1}}]
  end: "{when:end} | {bare_when:end}"
  instead: "no | mejor"
  reason: "(me voy a dormir|estoy trabajando) | el bebé (duerme|está dormido)"
  may_disturb: "ya puedes molestar(me|nos) | (activa|reactiva) los (anuncios|avisos)"
  status: "está | cuándo | hasta cuándo | cuánto [tiempo]"
  ends: "activado | activo | puesto | termina | queda"
  missed: "qué me (he perdido|perdí) | (hubo|ha habido) (anuncios|avisos)"
