# These phrases are model-written.
version: 1
phrases:
  convert: "rechne | um | umrechnen | umgerechnet | (was|wie[ ]viel) (ist|sind) | entspricht | entsprechen | ergibt | ergeben | macht | passen | brauche[n] | muss | nehmen | das"
  recipe: "(im|laut|das|mein) rezept [steht|stehen|sagt|verlangt|will] | [wenn] ich (brauche|habe) | zum backen"
  also: "und [bei|für|mit] | [und] (was|wie) ist [es] mit"
  source: "{quantity:source} | {number:amount} gestrichene[r|n] {kitchen_unit:source}"
  unit: "[ein|eine|einer|einem|pro] {kitchen_unit:source}"
  food: "[von] {ingredient}"
  unknown_food: "{name:food}"
  target: "(in|nach|zu) {kitchen_unit:target} | wie[ ]viel[e] {kitchen_unit:target}"
  weigh: "wiegt | wiegen | wie schwer | gewicht"
  stick: "(stange[n]|stick[s])"
  stick_count: "{number:sticks} <stick>"
  sticks: ["<stick_count>", {"ein[e|er|em] <stick>": {sticks: 1}}]
  to_sticks: [{"(in|wie[ ]viel[e]) <stick>": {target: stick}}]
  amount: "({quantity:source}|<stick_count>)"
  scaled:
    - "{fraction:factor} von <amount> | {number:factor} mal <amount>"
    - {"([die] hälfte von|halbier[e]) <amount>": {factor: 0.5}}
    - {"([das] doppelte von|verdopp(le|el|ele)|zweimal) <amount>": {factor: 2}}
    - {"([das] dreifache von|verdreifache|dreimal) <amount>": {factor: 3}}
  scale_after: ["<amount> [<food>] mal {number:factor}", "<amount> [<food>] [geteilt] durch {2..99:parts}"]
  scale_it:
    - {"halbiert | halbieren | [die] hälfte [davon] | halbe menge": {factor: 0.5}}
    - {"verdoppelt | verdoppeln | [das] doppelte [davon|menge]": {factor: 2}}
  oven: "[back]ofen | ober und unterhitze"
  mark: "(gas[ ]mark|(britische|englische)[n|r] gas[ ]stufe)"
  gas_mark: "<mark> {number:gas_mark}"
  to_gas_mark: [{"(in|als|welche[r|s]) <mark>": {scale: gas}}]
  degrees: "[grad|°]"
  celsius: "<degrees> (celsius|c)"
  fahrenheit: "<degrees> (fahrenheit|f)"
  fan: "(umluft|heißluft)"
  in_a_fan_oven: "(in|bei|mit|für|auf) <fan>"
  to_scale:
    - {"(in|wie[ ]viel) <celsius> | (in|bei) ober und unterhitze": {scale: celsius}}
    - {"(in|wie[ ]viel) <fahrenheit>": {scale: fahrenheit}}
    - "(in|wie[ ]viel) grad | [welche] temperatur | wie heiß"
  heat:
    - {"{number:degrees} <celsius>": {from_scale: celsius}}
    - {"{number:degrees} <fahrenheit>": {from_scale: fahrenheit}}
  bare_scale: [{"<celsius>": {scale: celsius}}, {"<fahrenheit>": {scale: fahrenheit}}]
  bare_heat: "{50..600:degrees} <degrees>"
  fan_heat: [{"{50..300:degrees} (<celsius>|<degrees>) <fan>": {from_scale: fan}}]
