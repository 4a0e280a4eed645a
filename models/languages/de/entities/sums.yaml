# The words of sums. It is model-written.
version: 1
macros:
  and_next: "(,|und)"
  next_step: "(,|[,] und [dann]|[,] dann)"
rules:
  constant:
    "das|es|das [letzte] ergebnis": last
  bracket:
    "klammer auf": opens
  end_bracket:
    "klammer zu": closes
  suffix:
    "(zum|im) quadrat": squared
    "fakultät": factorial
  operator:
    "plus": plus
    "minus|weniger": minus
    "mal|multipliziert mit": times
    "[geteilt|dividiert] durch": divided by
  function:
    "[die|der] [quadrat]wurzel [aus|von]": square root
    "[die|der] kubikwurzel [aus|von]": cube root
    "[der] logarithmus [von]": logarithm
    "[der] natürliche[r] logarithmus [von]": natural logarithm
    "[das] quadrat von|quadriere": squared
    "[die] fakultät von": factorial
    "[das] doppelte von|verdopp[e]le": double
    "[das] dreifache von|verdreifache": triple
  angle_function:
    "[der] sin[us] [von]": sine
    "[der] (cos|(k|c)osinus) [von]": cosine
    "[der] tan[gens] [von]": tangent
  applied:
    "{atom:a} hoch {factor:b}": {name: power}
    "minus {factor:a}": {name: negative}
    "{angle_function:name} {factor:a} [grad|°]":
    "[die] {ordinal:a} wurzel [aus|von] {factor:b}": {name: root}
    "halbiere {factor:a}": {name: half}
    "{number:a} von {factor:b}": {name: share of}
    "{number:a} {of_that:b}": {name: share of}
    "{percent:a} von {factor:b}": {name: percent of}
    "{percent:a} {of_that:b}": {name: percent of}
    "{percent:a} rabatt auf {factor:b}": {name: percent off}
  ordered:
    "addiere {terms:a} zu {terms:b}": {name: plus}
    "addiere {terms:b} [dazu]": {name: plus}
    "subtrahiere {terms:b} [von {terms:a}]|zieh[e] {terms:b} [von {terms:a}|davon] ab": {name: minus}
    "[die] differenz (zwischen|von) {terms:a} und {terms:b}": {name: difference}
    "multipliziere [{terms:a}] mit {terms:b}": {name: times}
    "(teil[e]|dividiere) [{terms:a}] durch {terms:b}": {name: divided by}
    "wie[ ]viel prozent (von {factor:b} (sind|ist) {factor:a}|(sind|ist) {factor:a} von {factor:b})": {name: as percentage}
  of_series:
    "([die] summe (von|aus)|addiere) {series}": {name: plus}
    "([das] produkt (von|aus)|multipliziere) {series}": {name: times}
    "[der] (mittelwert|durchschnitt) (von|aus) {series}": {name: average}
  remainder:
    "[der] rest (von|bei) {single_sum:a}":
  series:
    "{terms:a} <and_next> {terms:b}":
    "{series:rest} <and_next> {terms:b}":
  chained:
    "[nimm] {terms:a} <next_step> {single_sum:then}":
    "{chain:a} <next_step> {single_sum:then}":
  of_that:
    "davon":
