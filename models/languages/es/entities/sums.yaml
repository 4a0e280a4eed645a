# The words of sums. It is model-written.
version: 1
macros:
  and_next: "(,|y)"
  next_step: "(,|[,] y [luego|después]|[,] luego)"
rules:
  constant:
    "eso|el [último] resultado": last
  bracket:
    "abre paréntesis": opens
  end_bracket:
    "cierra paréntesis": closes
  suffix:
    "[elevado] al cuadrado": squared
    "[elevado] al cubo": cubed
    "factorial": factorial
  currency:
    "dólares": dollars
  operator:
    "más": plus
    "menos": minus
    "[multiplicado] por|veces": times
    "dividido [por|entre]|entre": divided by
    "sobre": over
  function:
    "[la] raíz [cuadrada] [de]": square root
    "[la] raíz cúbica [de]": cube root
    "[el] logaritmo [de]": logarithm
    "[el] logaritmo (natural|neperiano) [de]": natural logarithm
    "[el] cuadrado de": squared
    "[el] cubo de": cubed
    "[el] factorial de": factorial
    "[el] doble de|duplica": double
    "[el] triple de|triplica": triple
  angle_function:
    "[el] sen[o] [de]": sine
    "[el] cos[eno] [de]": cosine
    "[la] tan[gente] [de]": tangent
  applied:
    "{atom:a} (elevado a [la]|[elevado] a la potencia [de]) {factor:b}": {name: power}
    "{atom:a} [elevado] a la {ordinal:b} [potencia]": {name: power}
    "menos {factor:a}": {name: negative}
    "{angle_function:name} {factor:a} [grado[s]|°]":
    "[la] raíz {ordinal:a} de {factor:b}": {name: root}
    "{number:a} de {factor:b}": {name: share of}
    "[el|un] ({percent:a}|{number:a} por (cien|100)) de {factor:b}": {name: percent of}
    "[el|un] {percent:a} de descuento (sobre|en|de) {factor:b}": {name: percent off}
  ordered:
    "(suma[le]|añade) {terms:a} a {terms:b}": {name: plus}
    "(suma[le]|añade[le]) {terms:b}": {name: plus}
    "(resta[le]|quita[le]) {terms:b} [(de|a) {terms:a}]": {name: minus}
    "[la] diferencia entre {terms:a} y {terms:b}": {name: difference}
    "(multiplica [{terms:a}]|multiplícalo) por {terms:b}": {name: times}
    "(divide [{terms:a}]|divídelo) (por|entre) {terms:b}": {name: divided by}
    "qué porcentaje (de {factor:b} (es|son) {factor:a}|(es|son) {factor:a} de {factor:b})": {name: as percentage}
  of_series:
    "([la] suma de|suma) {series}": {name: plus}
    "([el] producto de|multiplica) {series}": {name: times}
    "([el] promedio|[la] media) de {series}": {name: average}
  remainder:
    "[el] resto de {single_sum:a}":
  series:
    "{terms:a} <and_next> {terms:b}":
    "{series:rest} <and_next> {terms:b}":
  chained:
    "[toma] {terms:a} <next_step> {single_sum:then}":
    "{chain:a} <next_step> {single_sum:then}":
