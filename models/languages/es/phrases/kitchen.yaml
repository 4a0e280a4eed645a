# These phrases are model-written.
version: 1
phrases:
  convert: "convierte[me] | convertir | pasa[me|r] | equivale[n] | tiene[n] | caben | serían | necesito | corresponde[n]"
  recipe: "(la|mi) receta (pide|dice|lleva)"
  also: "y [de|con|para] | y qué tal"
  source: "{quantity:source}"
  unit: "[un|una|por] {kitchen_unit:source}"
  food: "[de] {ingredient}"
  unknown_food: "de {name:food}"
  target: "(en|a) {kitchen_unit:target} | cuánt(o|a)s {kitchen_unit:target}"
  weigh: "pesa[n] | [el] peso"
  stick: "(barra[s]|barrita[s]|stick[s])"
  stick_count: "{number:sticks} <stick>"
  sticks: ["<stick_count>", {"un[a] <stick>": {sticks: 1}}]
  to_sticks: [{"(en|a|cuánt(o|a)s) <stick>": {target: stick}}]
  amount: "({quantity:source}|<stick_count>)"
  scaled:
    - "{fraction:factor} de <amount> | {number:factor} (veces|por) <amount>"
    - {"[la] mitad de <amount>": {factor: 0.5}}
    - {"([el] doble de|duplica) <amount>": {factor: 2}}
    - {"([el] triple de|triplica) <amount>": {factor: 3}}
  scale_after: ["<amount> [<food>] por {number:factor}", "<amount> [<food>] (entre|dividid(o|a)[s] (por|entre)) {2..99:parts}"]
  scale_it: [{"[a] [la] mitad": {factor: 0.5}}, {"[el] doble": {factor: 2}}]
  oven: "[el] horno [convencional]"
  mark: "(gas mark|marca de gas)"
  gas_mark: "<mark> {number:gas_mark}"
  to_gas_mark: [{"(en|a|qué) <mark>": {scale: gas}}]
  degrees: "[grado[s]|°]"
  celsius: "<degrees> (celsius|centígrados|c)"
  fahrenheit: "<degrees> (fahrenheit|f)"
  fan: "(ventilador|convección)"
  in_a_fan_oven: "[en [un|el] horno] (con|de) <fan>"
  to_scale:
    - {"(en|a|cuántos) <celsius>": {scale: celsius}}
    - {"(en|a|cuántos) <fahrenheit>": {scale: fahrenheit}}
    - "(en|a|cuántos) grados | [qué] temperatura"
  heat:
    - {"{number:degrees} <celsius>": {from_scale: celsius}}
    - {"{number:degrees} <fahrenheit>": {from_scale: fahrenheit}}
  bare_scale: [{"<celsius>": {scale: celsius}}, {"<fahrenheit>": {scale: fahrenheit}}]
  bare_heat: "{50..600:degrees} <degrees>"
  fan_heat: [{"{50..300:degrees} (<celsius>|<degrees>) <fan>": {from_scale: fan}}]
