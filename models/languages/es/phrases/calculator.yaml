# These phrases are model-written.
version: 1
phrases:
  sum: "{sum:expression}"
  further_sum: "{further_sum:expression}"
  calculate:
    - "cuánto[s] (es|son|da|dan|hace[n]|suman|vale|sería[n]) | (calcula[r|me]|resuelve|resolver|haz) | [el] resultado
      [de] | [la] (respuesta|solución) [a|de] | [el] valor de | [la] ecuación"
  equals: "[es] igual [a] | = | equivale[n] [a] | da | dan"
  remainder: "[con|y] [el] (resto|residuo) | cuánto[s] sobra[n]"
  help_with_maths:
    - "ayúdame con (las matemáticas|una cuenta) | abre la calculadora | haz (una cuenta|un cálculo) | resuelve
      (un|este) problema"
    - "(resuelve|resolver) [el|un|este] (cálculo|problema de matemáticas)"
  also: "y | y qué tal | qué tal | ahora | luego"
  convert: "convierte[me] | convertir | pasa[me|r] | [la] conversión [de] | cuánto[s] (es|son)"
  conversion:
    - "[a] cuánt(o|a)s {unit:target} (hay en|son|es|tiene[n]|caben en|equivale[n]) {quantity:source}"
    - "cuánt(o|a)s {unit:target} por {unit:source}"
  spell: "(deletrea[me|r]|cómo se (escribe|deletrea)|cómo (escribo|deletreo)) [la palabra|el nombre] <word>"
  spell_what: "deletrea[me|r] (eso|algo|una palabra) | deletréalo | cómo se escribe eso"
  example: "como en {quote:example}"
  another_word: "<also> {name:word}"
  amount: "{number:source}"
  source: "{quantity:source}"
  unit: "{unit:source}"
  target: "(en|a) {unit:target} | cuánt(o|a)s {unit:target} [son|pesa|tiene]"
  bare_target: "{unit:target}"
  word: "{word} | {label:word}"
