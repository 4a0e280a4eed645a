# These phrases are model-written.
version: 1
phrases:
  sum: "{sum:expression}"
  further_sum: "{further_sum:expression}"
  calculate:
    - "(what's|what is|what are|how much is|how many is|what does|what do) | calculate | compute | evaluate | solve |
      resolve | work out | figure out | find [out] | what do (you|I) get (if|when) (you|I) | [the]
      (answer|result|solution|value) [to|of|for] | [the|this] (equation|sum) | how much is (left|remaining) after |
      do the math[s] [on|for]"
  equals: "equal[s] [to] | = | make[s] | come[s] to | would | be | is what | [the] equivalent [to|of] | the same as"
  remainder:
    - "[but] [with|including|using|as|and] [a|the|any|its] remainder[s] [[,] (not|no|instead of) decimals] | (what's|what is|how many|how much) [is|are] left [over] |
      [with|and] [the] (left[ ]over[s]|what's left [over]) | [with|and] how many (remain|are remaining|(does|do) (each|they) [one] get [each])"
  sharing:
    - "[if] [I|we|you] (share|divide|split) [out] {number:dividend} {name:things} [out] [equally|evenly] (between|among) {number:divisor} [{name:people}]"
    - "{number:dividend} {name:things} (shared|divided|split) [equally|evenly] (between|among|by) {number:divisor} [{name:people}]"
  rhyme: "rhyme[s] | rhyming"
  help_with_maths:
    - "help [me] with [a|my|some] (math[s] [problem]|sum[s]|arithmetic) | (do|solve) (a|some|this) (math[s]
      [problem]|sum|calculation) | open [the] calculator"
    - "(solve|do|answer) [a|the|this|my] (calculation|equation|math[s|ematical] (problem|question|issue))"
  also: "and | what about | how about | now | then"
  convert:
    - "convert[ing|ed] | [the] conversion [of|for|from|between] | change [from] | (what's|what is|what are|how much
      is) | how (far|long|heavy|tall|hot|warm|fast|big) is | if (I|you) have"
  conversion:
    - "[how many|[the] [total] (number|amount) of] {unit:target} [are|is] [there] (in|to|per|make [up]|go[es] into|fit in[to]) {quantity:source}"
    - "[how many] {unit:target} per {unit:source} | how many {unit:target} [are] [there] in {unit:source}"
    - "{quantity:source} and {unit:target} | (convert|conversion between) {unit:source} and {unit:target}"
  spell:
    - "[how (do (you|I|we)|would you|to)] spell [out] [the (word|name)] <word> [out]"
    - "how is [the (word|name)] <word> (spelled|spelt|written) | {name:word} is (spelled|spelt) how"
    - "[what's|what is|give me] the [correct|right|proper] (spelling (of|for)|way to spell) [the (word|name)] <word>"
  spell_what: "[how (do (you|I)|to)] spell (it|that|something|(a|this|that) word) [out]"
  example: "(as|like) (in|a|an|the) {quote:example} | the one (with|that|for) {quote:example} | meaning {quote:example}"
  another_word: "<also> {name:word}"
  amount: "{number:source}"
  source: "{quantity:source}"
  unit: "{unit:source}"
  target: "(in|into|to|as) {unit:target} | how (many|much) {unit:target} [is|are] [that]"
  bare_target: "{unit:target}"
  word: "{word} | {label:word}"
