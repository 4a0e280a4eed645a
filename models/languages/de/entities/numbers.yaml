# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "anderthalb": 3/2
  negative:
    "minus {number}":
  ordinal:
    "{1..100:value}(.|te[n|r|m|s])":
  denominator:
    "drittel[n]": 3
    "viertel[n]": 4
    "fünftel[n]": 5
    "sechstel[n]": 6
    "siebtel[n]": 7
    "achtel[n]": 8
    "neuntel[n]": 9
    "zehntel[n]": 10
    "zwölftel[n]": 12
    "zwanzigstel[n]": 20
    "hundertstel[n]": 100
    "tausendstel[n]": 1000
  share:
    "[{1..99:count}] {denominator:of}":
    "[ein[e|en|er|em|es]] halb[e|en|er|es|em]|einhalb|[die|der] hälfte": {of: 2}
    "[ein[e|en|er]] dreiviertel": {count: 3, of: 4}
    "einviertel": {of: 4}
    "zweidrittel": {count: 2, of: 3}
  ratio:
    "{2..19:count} {denominator:of}":
  mixed:
    "{cardinal:whole} und {fraction}":
    "{cardinal:whole} (einhalb|ein halb)": {fraction: 1/2}
    "{cardinal:whole} (einviertel|ein viertel)": {fraction: 1/4}
    "{2..99:whole} (dreiviertel|drei viertel)": {fraction: 3/4}
  decimal:
    "{cardinal:whole} (komma|punkt) {decimals}":
  scale:
    "dutzend": 12
    "hundert": 100
    "tausend": 1000
    "million[en]|mio": 1000000
    "milliarde[n]|mrd": 1000000000
    "billion[en]": 1000000000000
  compound:
    "{cardinal:count} {scale} und {cardinal:rest}":
  scaled:
    "{scale}":
  percent:
    "{number:value} prozent":
