# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "un paio [di]": 2
  negative:
    "meno {number}":
  ordinal:
    "{1..100:value}(º|ª|°)":
  denominator:
    "mezz(o|a|i)": 2
    "terz(o|i)": 3
    "quart(o|i)": 4
    "quint(o|i)": 5
    "sest(o|i)": 6
    "settim(o|i)": 7
    "ottav(o|i)": 8
    "non(o|i)": 9
    "decim(o|i)": 10
    "dodicesim(o|i)": 12
    "ventesim(o|i)": 20
    "centesim(o|i)": 100
    "millesim(o|i)": 1000
  share:
    "{1..99:count} {denominator:of}":
    "mezzo|mezza|[un|una] mezz|[la] metà": {of: 2}
    "quarto": {of: 4}
  ratio:
    "{2..19:count} {denominator:of}":
  mixed:
    "{cardinal:whole} e {fraction}":
  decimal:
    "{cardinal:whole} (virgola|punto) {decimals}":
  scale:
    "dozzin(a|e)": 12
    "mila": 1000
    "milion(e|i)": 1000000
    "miliard(o|i)": 1000000000
    "bilion(e|i)": 1000000000000
  compound:
    "{cardinal:count} {scale} e {cardinal:rest}":
  scaled:
    "{cardinal:count} {scale} e {fraction:more}":
    "{fraction:count} di {scale}":
  percent:
    "{number:value} (per cento|percento)":
