# These phrases are model-written.
version: 1
phrases:
  school: "para (mis|los) deberes | para (mi|la) tarea | una pregunta"
  ask: "di | nombra | calcula"
  also: "y [la] [de]"
  capital: "[la] capital"
  called: "se llama | nombre | qué ciudad"
  region: "{namesakes:place}"
  capital_of_unknown: "<capital> (de [la|los]|del) {name:place}"
  which_country: "qué (país|estado) | dónde"
  city: "{namesakes:city}"
  someone: "[si] (alguien|una persona|un niño|yo) | tendrá | tendré | cumple"
  how_old: "cuántos años | qué edad | la edad"
  born: "(nacid(o|a)|nació|nací) [el|en] ({year:born}|{day:born}|{month_span:born})"
  then: "en {year:in_year} | {day:on}"
  when_born: "cuándo | [en] qué año"
  birth: "nació | nací"
  aged: "{1..130:age} años"
