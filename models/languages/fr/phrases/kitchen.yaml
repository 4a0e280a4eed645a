# These phrases are model-written.
version: 1
phrases:
  convert: "converti(s|r|ssez) | [la] conversion | font | fait | vaut | valent | équivau(t|lent) | correspond[ent] | représente[nt] | y a-t-il | faut[-il] | donne[nt]"
  recipe: "(la|ma) recette (demande|dit|indique) | j'ai besoin | il me faut"
  also: "et [pour|avec]"
  source: "{quantity:source}"
  unit: "[un|une|par] {kitchen_unit:source}"
  food: "[de|d'] {ingredient}"
  unknown_food: "(de|d') {name:food}"
  target: "(en|vers) {kitchen_unit:target} | combien (de|d') {kitchen_unit:target}"
  weigh: "pèse[nt] | [le] poids"
  stick: "(bâton[s]|bâtonnet[s]|stick[s])"
  stick_count: "{number:sticks} <stick>"
  sticks: ["<stick_count>", {"un <stick>": {sticks: 1}}]
  to_sticks: [{"(en|combien de) <stick>": {target: stick}}]
  amount: "({quantity:source}|<stick_count>)"
  scaled:
    - "{fraction:factor} (de|d') <amount> | {number:factor} fois <amount>"
    - {"[la] moitié (de|d') <amount>": {factor: 0.5}}
    - {"([le] double (de|d')|double[r]) <amount>": {factor: 2}}
    - {"([le] triple (de|d')|triple[r]) <amount>": {factor: 3}}
    - {"[le] tiers (de|d') <amount>": {parts: 3}}
  scale_after: ["<amount> [<food>] fois {number:factor}", "<amount> [<food>] divisé[e][s] par {2..99:parts}"]
  scale_it: [{"[la] moitié": {factor: 0.5}}, {"[le] double | doublé[e][s]": {factor: 2}}]
  oven: "[le|au] four [traditionnel]"
  mark: "(gas|gaz) mark"
  gas_mark: "<mark> {number:gas_mark}"
  to_gas_mark: [{"(en|quel) <mark>": {scale: gas}}]
  degrees: "[degré[s]|°]"
  celsius: "<degrees> (celsius|c)"
  fahrenheit: "<degrees> (fahrenheit|f)"
  fan: "(chaleur tournante|four ventilé)"
  in_a_fan_oven: "(en|à|pour|avec|dans) [la|un] [four à] <fan>"
  to_scale:
    - {"(en|combien de) <celsius>": {scale: celsius}}
    - {"(en|combien de) <fahrenheit>": {scale: fahrenheit}}
    - "(en|combien de) degrés | [quelle] température"
  heat:
    - {"{number:degrees} <celsius>": {from_scale: celsius}}
    - {"{number:degrees} <fahrenheit>": {from_scale: fahrenheit}}
  bare_scale: [{"<celsius>": {scale: celsius}}, {"<fahrenheit>": {scale: fahrenheit}}]
  bare_heat: "{50..600:degrees} <degrees>"
  fan_heat: [{"{50..300:degrees} (<celsius>|<degrees>) <fan>": {from_scale: fan}}]
