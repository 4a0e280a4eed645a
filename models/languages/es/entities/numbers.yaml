# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "un par [de]": 2
  negative:
    "menos {number}":
  ordinal:
    "{1..100:value}[.](º|ª|°|ro|er)":
  denominator:
    "medi(o|a)[s]": 2
    "tercio[s]|tercera[s] parte[s]": 3
    "cuarto[s]|cuarta[s] parte[s]": 4
    "quinto[s]|quinta[s] parte[s]": 5
    "sexto[s]|sexta[s] parte[s]": 6
    "séptimo[s]": 7
    "octavo[s]|octava[s] parte[s]": 8
    "noveno[s]": 9
    "décim(o|a)[s]|décima[s] parte[s]": 10
    "doceavo[s]": 12
    "veinteavo[s]": 20
    "centésim(o|a)[s]": 100
    "milésim(o|a)[s]": 1000
  share:
    "(la|{1..99:count}) {denominator:of}":
    "medio|media|[la] mitad": {of: 2}
    "cuarto": {of: 4}
  ratio:
    "{2..19:count} {denominator:of}":
  mixed:
    "{cardinal:whole} y {fraction}":
  decimal:
    "{cardinal:whole} (coma|punto|con) {decimals}":
  scale:
    "docena[s]": 12
    "mil": 1000
    "millón|millones": 1000000
    "mil millones|millardo[s]": 1000000000
    "billón|billones": 1000000000000
  compound:
    "{scale}":
  scaled:
    "[{cardinal:count}] {scale} y {fraction:more}":
    "{fraction:count} de {scale}":
  percent:
    "{number:value} (por ciento|porciento|por cien)":
