# The words of sums. It is model-written.
version: 1
macros:
  and_next: "(,|e)"
  next_step: "(,|[,] e [poi]|[,] poi)"
rules:
  constant:
    "questo|quello|il risultato|l'ultimo risultato": last
  bracket:
    "aperta parentesi": opens
  end_bracket:
    "chiusa parentesi": closes
  suffix:
    "[elevato] al quadrato": squared
    "[elevato] al cubo": cubed
    "fattoriale": factorial
  currency:
    "dollar(o|i)": dollars
  operator:
    "più": plus
    "meno": minus
    "[moltiplicato] per|volte": times
    "diviso [per]": divided by
    "fratto": over
  function:
    "[la] radice [quadrata] [di]": square root
    "[la] radice cubica [di]": cube root
    "[il] logaritmo [di]": logarithm
    "[il] logaritmo naturale [di]": natural logarithm
    "[il] quadrato di": squared
    "[il] cubo di": cubed
    "[il] fattoriale di": factorial
    "[il] doppio di|raddoppia": double
    "[il] triplo di|triplica": triple
  angle_function:
    "[il] sen[o] [di]": sine
    "[il] cos[eno] [di]": cosine
    "[la] tan[gente] [di]": tangent
  applied:
    "{atom:a} (elevato [a|alla]|alla potenza di) {factor:b}": {name: power}
    "{atom:a} [elevato] (alla|all') {ordinal:b} [potenza]": {name: power}
    "meno {factor:a}": {name: negative}
    "{angle_function:name} {factor:a} [grad(o|i)|°]":
    "[la] radice {ordinal:a} di {factor:b}": {name: root}
    "dimezza {factor:a}": {name: half}
    "{number:a} di {factor:b}": {name: share of}
    "[il|l'|lo] ({percent:a}|{number:a} per 100) di {factor:b}": {name: percent of}
    "[il|l'|lo] {percent:a} di sconto su {factor:b}": {name: percent off}
  ordered:
    "(aggiungi|somma) {terms:a} a {terms:b}": {name: plus}
    "aggiungi {terms:b}": {name: plus}
    "(sottrai|togli) {terms:b} [(da|a) {terms:a}]": {name: minus}
    "[la] differenza (tra|fra) {terms:a} e {terms:b}": {name: difference}
    "(moltiplica [{terms:a}]|moltiplicalo) per {terms:b}": {name: times}
    "(dividi [{terms:a}]|dividilo) per {terms:b}": {name: divided by}
    "che percentuale (di {factor:b} è {factor:a}|è {factor:a} (di|su) {factor:b})": {name: as percentage}
  of_series:
    "([la] somma (di|tra)|somma) {series}": {name: plus}
    "([il] prodotto (di|tra)|moltiplica) {series}": {name: times}
    "[la] media (di|tra) {series}": {name: average}
  remainder:
    "[il] resto di {single_sum:a}":
  series:
    "{terms:a} <and_next> {terms:b}":
    "{series:rest} <and_next> {terms:b}":
  chained:
    "[prendi] {terms:a} <next_step> {single_sum:then}":
    "{chain:a} <next_step> {single_sum:then}":
