# These phrases are model-written.
version: 1
phrases:
  convert: "reken | om | omrekenen | omgerekend | zit[ten] | gaa(t|n) | past | passen | komt overeen met | nodig"
  recipe: "(het|mijn) recept (zegt|vraagt [om]) | in het recept staat"
  also: "en [voor|met] | [en] hoe zit het met"
  source: "{quantity:source}"
  unit: "[een|per] {kitchen_unit:source}"
  food: "[van] {ingredient}"
  unknown_food: "{name:food}"
  target: "(in|naar) {kitchen_unit:target} | hoeveel {kitchen_unit:target}"
  weigh: "weegt | wegen | hoe zwaar | gewicht"
  stick: "(stick[s]|staaf[je][s])"
  stick_count: "{number:sticks} <stick>"
  sticks: ["<stick_count>", {"een <stick>": {sticks: 1}}]
  to_sticks: [{"(in|naar|hoeveel) <stick>": {target: stick}}]
  amount: "({quantity:source}|<stick_count>)"
  scaled:
    - "{fraction:factor} van <amount> | {number:factor} (keer|maal) <amount>"
    - {"([de] helft van|halveer) <amount>": {factor: 0.5}}
    - {"([het] dubbele van|verdubbel) <amount>": {factor: 2}}
  scale_after: ["<amount> [<food>] (keer|maal) {number:factor}", "<amount> [<food>] gedeeld door {2..99:parts}"]
  scale_it: [{"[de] helft [daarvan] | gehalveerd": {factor: 0.5}}, {"[het] dubbele | verdubbeld": {factor: 2}}]
  oven: "[de] [gewone|elektrische] oven"
  mark: "(gas mark|(britse|engelse) gas[ ]stand)"
  gas_mark: "<mark> {number:gas_mark}"
  to_gas_mark: [{"(in|naar|welke) <mark>": {scale: gas}}]
  degrees: "[graden|°]"
  celsius: "<degrees> (celsius|c)"
  fahrenheit: "<degrees> (fahrenheit|f)"
  fan: "hete[ ]lucht[oven]"
  in_a_fan_oven: "(in|met|voor|bij) [een|de] <fan>"
  to_scale:
    - {"(in|naar|hoeveel) <celsius>": {scale: celsius}}
    - {"(in|naar|hoeveel) <fahrenheit>": {scale: fahrenheit}}
    - "(in|hoeveel) graden | [welke] temperatuur | hoe (heet|warm)"
  heat:
    - {"{number:degrees} <celsius>": {from_scale: celsius}}
    - {"{number:degrees} <fahrenheit>": {from_scale: fahrenheit}}
  bare_scale: [{"<celsius>": {scale: celsius}}, {"<fahrenheit>": {scale: fahrenheit}}]
  bare_heat: "{50..600:degrees} <degrees>"
  fan_heat: [{"{50..300:degrees} (<celsius>|<degrees>) <fan>": {from_scale: fan}}]
