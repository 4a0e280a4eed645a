# These phrases are model-written.
version: 1
phrases:
  convert: >-
    convert[ing|ed] | [the] conversion [of|for|from|between] | work out | figure out | calculate |
    (what's|what is|what are|how much is) | equal[s] [to] | make[s] [up] | come[s] to | would | should | [the]
    equivalent [to|of] | [the] same as | go[es] | mean[s] | measure[d|ment] [out] | need[ed] | use | there's | with |
    (what|which|how hot) [temperature] (do|should) I (set|put) [it|<oven>] [to|at|on]
  change: change | turn
  recipe: >-
    [the|this|my|a|an] [american|us|british|old] (recipe|book|cookbook|packet|box) [(calls|asks|calling|asking) for|says|needs|wants|has|uses|is in]
    | it (says|needs|wants|(calls|asks) for) | [if] (I|we|you) (need|have|use|want) | [if] I've got | (for|when) (baking|cooking) |
    I'm (baking|cooking) | so | but | I (only have|have only|don't have|haven't got) [a|any] (scale[s]|cups) | uncooked | dry
  also: "and [for|with] | (what|how) about [for|with] | now | then | same for"
  source: "{quantity:source} | {number:amount} (level|packed) {kitchen_unit:source}"
  unit: "[a|an|one|per] [level|packed|whole|full|single] {kitchen_unit:source}"
  food: "[of] [melted|softened|soft|sifted|packed|dry|dried|fresh] {ingredient}"
  unknown_food: "of {name:food}"
  # A recognizer often writes "and" for "in".
  target: "(in|into|to|as|and) {kitchen_unit:target} | how (many|much) [level] {kitchen_unit:target} | {kitchen_unit:target} (in|per|for)"
  weigh: "weigh[s] | [the] weight | (by|in) weight | how heavy | in (metric|british|english|uk) [measure[ment]s|units|money]"
  stick_count: "({number:sticks} stick[s]|{fraction:sticks} [of] a stick)"
  sticks:
    - "<stick_count>"
    - {"[a|the|per] [whole|full|single] stick": {sticks: 1}}
    - {"(a|one) stick and a half": {sticks: 1.5}}
  to_sticks:
    - {"(in|into|to|as|how many) sticks": {target: stick}}
  amount: "({quantity:source}|<stick_count>)"
  scaled:
    - "{fraction:factor} of <amount> | {number:factor} (times|lots of|x) <amount>"
    - {"([a] half [of]|halve|halving) <amount>": {factor: 0.5}}
    - {"(double [of]|doubling|twice) <amount>": {factor: 2}}
    - {"(triple [of]|tripling|treble) <amount>": {factor: 3}}
    - {"(quadruple|quadrupling) <amount>": {factor: 4}}
    - {"(cut|split|divide) <amount> [<food>] in (half|two)": {factor: 0.5}}
    - "(divide|split) <amount> [<food>] (by|in[to]|between) {2..99:parts}"
  scale_after:
    - "<amount> [<food>] (times|multiplied by|x) {number:factor}"
    - "<amount> [<food>] (divided|split) (by|in[to]|between) {2..99:parts}"
  batch: "(it|that|this|(the|my|a) (recipe|batch|amount)|batch)"
  scale_it:
    - {"[I'm|if I|when I] (halved|(halve|halving|[a] half [of]) [<batch>]) | [cut|split|divide[d]] [<batch>] in half": {factor: 0.5}}
    - {"[I'm|if I|when I] (doubled|[a] (double|doubling|twice) [<batch>])": {factor: 2}}
    - {"[I'm|if I|when I] (tripled|[a] (triple|tripling) [<batch>])": {factor: 3}}
    - "{fraction:factor} of <batch>"
  oven: "[for|in|on] [the|my|an|a] [electric|normal|regular|conventional|gas] oven [temperature] | bak(e|ing) [it] at"
  gas_mark: "[a] (gas [mark|marks]|gasmark|mark|regulo) [number] {number:gas_mark}"
  to_gas_mark:
    - {"(in|into|to|as|on|what|which) [a|the] [the] (gas [mark[s]|number|setting|oven]|gasmark) | gas mark (for|is|of) | (what|which) mark | (what|which) (number|setting) [of|on] [the] gas": {scale: gas}}
  degrees: "[degree[s]|°]"
  celsius: "<degrees> (celsius|centigrade|c)"
  fahrenheit: "<degrees> (fahrenheit|f)"
  heat:
    - {"{number:degrees} <celsius>": {from_scale: celsius}}
    - {"{number:degrees} <fahrenheit>": {from_scale: fahrenheit}}
  bare_heat: "{50..600:degrees} <degrees>"
  fan: "(fan [assisted|forced]|convection) [oven]"
  fan_heat:
    - {"{50..300:degrees} (<celsius>|<degrees>) <fan> | <fan> {50..300:degrees} <degrees>": {from_scale: fan}}
  in_a_fan_oven: "[in|for|on|to|with] [a|the|my] <fan>"
  bare_scale: [{"<celsius>": {scale: celsius}}, {"<fahrenheit>": {scale: fahrenheit}}]
  to_scale:
    - {"(in|into|to|as|and|how many|what) <celsius>": {scale: celsius}}
    - {"(in|into|to|as|and|how many|what) <fahrenheit>": {scale: fahrenheit}}
    - "(in|into|to|as|how many) degrees | [what|which|the] temp[erature] | how hot | (in|for|on) [a|an|my] (electric|normal|conventional) [oven]"
