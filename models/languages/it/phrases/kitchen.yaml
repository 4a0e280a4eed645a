# These phrases are model-written.
version: 1
phrases:
  convert: "converti[mi|re] | trasforma | fanno | equival(e|gono) | corrispond(e|ono) | ci sono | serv(e|ono) | contiene"
  recipe: "la [mia] ricetta (dice|chiede|richiede|vuole)"
  also: "e [di|con|per] | e invece"
  source: "{quantity:source}"
  unit: "[un|una|per] {kitchen_unit:source}"
  food: "[di|d'] {ingredient}"
  unknown_food: "(di|d') {name:food}"
  target: "(in|a) {kitchen_unit:target} | quant(i|e) {kitchen_unit:target}"
  weigh: "pesa[no] | [il] peso"
  stick: "(stick|panett(o|i) american(o|i))"
  stick_count: "{number:sticks} <stick>"
  sticks: ["<stick_count>", {"un[o] <stick>": {sticks: 1}}]
  to_sticks: [{"(in|quanti) <stick>": {target: stick}}]
  amount: "({quantity:source}|<stick_count>)"
  scaled:
    - "{fraction:factor} di <amount> | {number:factor} (volte|per) <amount>"
    - {"([la] metà di|dimezza) <amount>": {factor: 0.5}}
    - {"([il] doppio di|raddoppia) <amount>": {factor: 2}}
    - {"([il] triplo di|triplica) <amount>": {factor: 3}}
  scale_after: ["<amount> [<food>] per {number:factor}", "<amount> [<food>] divis(o|a|i|e) [per] {2..99:parts}"]
  scale_it: [{"[la] metà": {factor: 0.5}}, {"[il] doppio": {factor: 2}}]
  oven: "[il] forno [statico]"
  mark: "gas mark"
  gas_mark: "<mark> {number:gas_mark}"
  to_gas_mark: [{"(in|a|che|quale) <mark>": {scale: gas}}]
  degrees: "[gradi|°]"
  celsius: "<degrees> (celsius|centigradi|c)"
  fahrenheit: "<degrees> (fahrenheit|f)"
  fan: "[forno] ventilato"
  in_a_fan_oven: "(in|nel|con|col|per) [un|il] <fan>"
  to_scale:
    - {"(in|quanti) <celsius>": {scale: celsius}}
    - {"(in|quanti) <fahrenheit>": {scale: fahrenheit}}
    - "(in|quanti) gradi | [che] temperatura"
  heat:
    - {"{number:degrees} <celsius>": {from_scale: celsius}}
    - {"{number:degrees} <fahrenheit>": {from_scale: fahrenheit}}
  bare_scale: [{"<celsius>": {scale: celsius}}, {"<fahrenheit>": {scale: fahrenheit}}]
  bare_heat: "{50..600:degrees} <degrees>"
  fan_heat: [{"{50..300:degrees} (<celsius>|<degrees>) <fan>": {from_scale: fan}}]
