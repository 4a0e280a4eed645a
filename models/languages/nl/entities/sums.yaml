# The words of sums. It is model-written.
version: 1
macros:
  and_next: "(,|en)"
  next_step: "(,|[,] en [dan|daarna]|[,] dan)"
rules:
  constant:
    "dat|het|de [laatste] uitkomst": last
  bracket:
    "haakje openen": opens
  end_bracket:
    "haakje sluiten": closes
  suffix:
    "[in het] kwadraat": squared
    "faculteit": factorial
  operator:
    "plus": plus
    "min[us]": minus
    "keer|maal|vermenigvuldigd met": times
    "gedeeld door": divided by
  function:
    "[de] [vierkants]wortel [van|uit]": square root
    "[de] derdemachtswortel [van|uit]": cube root
    "[de] logaritme [van]": logarithm
    "[de] natuurlijke logaritme [van]": natural logarithm
    "[het] kwadraat van": squared
    "[de] faculteit van": factorial
    "[het] dubbele van|verdubbel": double
    "[het] drievoud van": triple
  angle_function:
    "[de] sin[us] [van]": sine
    "[de] cos[inus] [van]": cosine
    "[de] tan[gens] [van]": tangent
  applied:
    "{atom:a} tot de macht {factor:b}": {name: power}
    "{atom:a} tot de {ordinal:b} [macht]": {name: power}
    "min[us] {factor:a}": {name: negative}
    "{angle_function:name} {factor:a} [graden|°]":
    "[de] {ordinal:a} [machts]wortel (van|uit) {factor:b}": {name: root}
    "halveer {factor:a}": {name: half}
    "{number:a} van {factor:b}": {name: share of}
    "{number:a} {of_that:b}": {name: share of}
    "{percent:a} van {factor:b}": {name: percent of}
    "{percent:a} {of_that:b}": {name: percent of}
    "{percent:a} korting op {factor:b}": {name: percent off}
  ordered:
    "tel {terms:b} (op bij {terms:a}|bij {terms:a} op|erbij op)|tel er {terms:b} bij op": {name: plus}
    "trek {terms:b} (af van {terms:a}|van {terms:a} af|eraf)|trek er {terms:b} (van af|vanaf)": {name: minus}
    "[het] verschil tussen {terms:a} en {terms:b}": {name: difference}
    "vermenigvuldig [{terms:a}] met {terms:b}": {name: times}
    "deel [{terms:a}] door {terms:b}": {name: divided by}
    "hoeveel procent (van {factor:b} is {factor:a}|is {factor:a} van {factor:b})": {name: as percentage}
  of_series:
    "[de] som van {series}|tel {series} [bij elkaar] op": {name: plus}
    "([het] product van|vermenigvuldig) {series}": {name: times}
    "[het] gemiddelde van {series}": {name: average}
  remainder:
    "[de] rest van {single_sum:a}":
  series:
    "{terms:a} <and_next> {terms:b}":
    "{series:rest} <and_next> {terms:b}":
  chained:
    "[neem] {terms:a} <next_step> {single_sum:then}":
    "{chain:a} <next_step> {single_sum:then}":
  of_that:
    "daarvan":
