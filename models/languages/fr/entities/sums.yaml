# The words of sums. It is model-written.
version: 1
macros:
  and_next: "(,|et)"
  next_step: "(,|[,] et [puis|ensuite]|[,] puis)"
rules:
  constant:
    "ça|cela|le [dernier] résultat": last
  bracket:
    "ouvre[z] la parenthèse": opens
  end_bracket:
    "ferme[z] la parenthèse": closes
  suffix:
    "au carré": squared
    "au cube": cubed
    "factorielle": factorial
  operator:
    "plus": plus
    "moins": minus
    "fois|multiplié par": times
    "divisé par": divided by
    "sur": over
  function:
    "[la] racine [carrée] [de|d']": square root
    "[la] racine cubique [de|d']": cube root
    "[le] logarithme [de]": logarithm
    "[le] logarithme (naturel|népérien) [de]": natural logarithm
    "[le] carré de": squared
    "[le] cube de": cubed
    "[la] factorielle [de]": factorial
    "[le] double [de|d']": double
    "[le] triple [de|d']": triple
  angle_function:
    "[le] sin[us] [de]": sine
    "[le] cos[inus] [de]": cosine
    "[la] tan[gente] [de]": tangent
  applied:
    "{atom:a} ([à la] puissance|exposant) {factor:b}": {name: power}
    "moins {factor:a}": {name: negative}
    "{angle_function:name} {factor:a} [degré[s]|°]":
    "[la] racine {ordinal:a} de {factor:b}": {name: root}
    "{number:a} (de|d') {factor:b}": {name: share of}
    "({percent:a}|{number:a} pour 100) (de|d') {factor:b}": {name: percent of}
    "{percent:a} de (réduction|remise) sur {factor:b}": {name: percent off}
  ordered:
    "(ajoute|additionne)[z] {terms:a} à {terms:b}": {name: plus}
    "ajoute[z] {terms:b}": {name: plus}
    "(soustrais|soustrayez|retire[z]|enlève) {terms:b} [(de|à) {terms:a}]": {name: minus}
    "[la] différence entre {terms:a} et {terms:b}": {name: difference}
    "multiplie[z] [{terms:a}] par {terms:b}": {name: times}
    "divise[z] [{terms:a}] par {terms:b}": {name: divided by}
    "quel pourcentage de {factor:b} (est|font|fait|représente[nt]) {factor:a}": {name: as percentage}
    "{factor:a} sur {factor:b} en pourcentage": {name: as percentage}
  of_series:
    "([la] somme de|additionne[z]) {series}": {name: plus}
    "([le] produit de|multiplie[z]) {series}": {name: times}
    "[la] moyenne de {series}": {name: average}
  remainder:
    "[le] reste de {single_sum:a}":
  series:
    "{terms:a} <and_next> {terms:b}":
    "{series:rest} <and_next> {terms:b}":
  chained:
    "[prends] {terms:a} <next_step> {single_sum:then}":
    "{chain:a} <next_step> {single_sum:then}":
