# The words of sums. It is model-written.
version: 1
macros:
  and_next: "(,|[,] and)"
  next_step: "(,|[,] and [then]|[,] then)"
rules:
  constant:
    "that|it|the (last|previous) (answer|result)": last
  bracket:
    "open (bracket[s]|parenthesis)": opens
  end_bracket:
    "close (bracket[s]|parenthesis)": closes
  suffix:
    "squared": squared
    "cubed": cubed
    "factorial": factorial
  currency:
    "buck[s]": dollars
    "pound[s]|quid": pounds
  operator:
    "plus|added to": plus
    "minus|take away|less": minus
    "times [by]|multiplied (by|with)|lots of": times
    "[is] divide[d] (by|between|among)|(split|shared) [equally|evenly] (by|between|among)": divided by
    "over": over
  function:
    "[the] [square] root [of]": square root
    "[the] (cube[d]|cubic) root [of]": cube root
    "[the] (logarithm [of]|log of)": logarithm
    "[the] natural (logarithm|log) [of]": natural logarithm
    "[the] square of": squared
    "[the] cube of": cubed
    "[the] factorial [of]": factorial
    "double [of]|twice": double
    "triple [of]": triple
  angle_function:
    "[the] sin[e] [of]": sine
    "[the] cos[ine] [of]": cosine
    "[the] tan[gent] [of]": tangent
  applied:
    "{atom:a} ([raised] to the power [of]|power [of]|raised to) {factor:b}": {name: power}
    "{atom:a} [raised] to the {ordinal:b} [power]": {name: power}
    "(minus|negative) {factor:a}": {name: negative}
    "{angle_function:name} {factor:a} [degree[s]|°]":
    "[the] {ordinal:a} root [of] {factor:b}": {name: root}
    "square {atom:a}": {name: squared}
    "cube {atom:a}": {name: cubed}
    "halve {factor:a}": {name: half}
    "{number:a} of {factor:b}": {name: share of}
    "[a|an] {percent:a} (of|[tip] on) {factor:b}": {name: percent of}
    "{percent:a} off [of] {factor:b}": {name: percent off}
  ordered:
    "add {terms:a} (to|with) {terms:b}": {name: plus}
    "add {terms:b}": {name: plus}
    "(subtract[ing]|deduct|take [away]) {terms:b} ([away] from|off [of]) {terms:a}": {name: minus}
    "(subtract|deduct|take off) {terms:b}": {name: minus}
    "[the] difference (between|of) {terms:a} and {terms:b}": {name: difference}
    "multiply [{terms:a}] (by|with) {terms:b}": {name: times}
    "divide {terms:a} and {terms:b}": {name: divided by}
    "(divide|split|share) {terms:a} [equally|evenly] (by|between|among) {terms:b}": {name: divided by}
    "split {terms:a} {cardinal:b} ways": {name: divided by}
    "how many times [does|can|will] {terms:b} (go[es]|fit[s]) in[to] {terms:a}": {name: divided by}
    "how many {cardinal:b}s (are [there] in|in|go into|fit in[to]) {terms:a}": {name: divided by}
    "[what] percent[age] of {factor:b} is {factor:a}": {name: as percentage}
    "[what] percent[age] (is {factor:a}|{factor:a} is) [out] of {factor:b}": {name: as percentage}
    "{terms:a} (is (what|how many)|as a) percent[age] of {factor:b}": {name: as percentage}
    "{factor:a} out of {factor:b} as a percent[age]": {name: as percentage}
  of_series:
    "([the] (sum|total) [of] [the (two|three) numbers]|add [up|together]) {series} [together]": {name: plus}
    "([the] product of|multiply) {series} [together]": {name: times}
    "[the] (average|mean) [of] {series}": {name: average}
  addition:
    "([the] (sum|total) of|add [up]) {terms:a}":
  remainder:
    "[the] remainder (of|when|if) [you|I] {single_sum:a}":
  series:
    "{terms:a} <and_next> {terms:b}":
    "{series:rest} <and_next> {terms:b}":
  chained:
    "[take|start with] {terms:a} <next_step> {single_sum:then}":
    "{chain:a} <next_step> {single_sum:then}":
