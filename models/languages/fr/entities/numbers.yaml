# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  negative:
    "moins {number}":
  ordinal:
    "{1..100:value}(er|re|ère|e|ème)":
  denominator:
    "demi[e][s]": 2
    "tiers": 3
    "quart[s]": 4
    "cinquième[s]": 5
    "sixième[s]": 6
    "septième[s]": 7
    "huitième[s]": 8
    "neuvième[s]": 9
    "dixième[s]": 10
    "douzième[s]": 12
    "vingtième[s]": 20
    "centième[s]": 100
    "millième[s]": 1000
  share:
    "[les] {1..99:count} {denominator:of}":
    "demi[e]|[la] moitié": {of: 2}
    "le tiers": {of: 3}
    "[le] quart": {of: 4}
  ratio:
    "{2..19:count} {denominator:of}":
  mixed:
    "{cardinal:whole} et {fraction}":
    "{cardinal:whole} un quart": {fraction: 1/4}
    "{cardinal:whole} trois quarts": {fraction: 3/4}
  decimal:
    "{cardinal:whole} (virgule|point) {decimals}":
  scale:
    "douzaine[s]": 12
    "mille": 1000
    "million[s]": 1000000
    "milliard[s]": 1000000000
    "billion[s]": 1000000000000
  scaled:
    "{cardinal:count} {scale} et {fraction:more}":
    "{fraction:count} de {scale}":
  percent:
    "{number:value} (pour cent|pourcent[s])":
