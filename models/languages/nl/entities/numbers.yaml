# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "anderhalf|anderhalve": 3/2
  negative:
    "(min|minus) {number}":
  ordinal:
    "{1..100:value}(e|de|ste)":
  denominator:
    "half|halve": 2
    "derde[n]": 3
    "kwart|vierde[n]": 4
    "vijfde[n]": 5
    "zesde[n]": 6
    "zevende[n]": 7
    "achtste[n]": 8
    "negende[n]": 9
    "tiende[n]": 10
    "twaalfde[n]": 12
    "twintigste[n]": 20
    "honderdste[n]": 100
    "duizendste[n]": 1000
  share:
    "{1..99:count} {denominator:of}":
    "half|halve|[de] helft": {of: 2}
    "eenderde": {of: 3}
    "tweederde": {count: 2, of: 3}
    "kwart": {of: 4}
    "driekwart": {count: 3, of: 4}
  mixed:
    "{cardinal:whole} en {fraction}":
    "{cardinal:whole} en[een](half|halve)": {fraction: 1/2}
  decimal:
    "{cardinal:whole} (komma|punt) {decimals}":
  scale:
    "dozijn": 12
    "honderd": 100
    "duizend": 1000
    "miljoen": 1000000
    "miljard": 1000000000
    "biljoen": 1000000000000
  percent:
    "{number:value} (procent|percent)":
