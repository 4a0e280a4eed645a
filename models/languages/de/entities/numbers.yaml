# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "anderthalb": 3/2
    "ein dutzend": 12
    "eine[m|n|r|s]": 1
    "{fraction:value}":
  ordinal:
    "{1..100:value}(.|te[n|r|m|s])":
  share:
    "{1..99:count}/{2..16:of}":
    "[ein[e|en|er|em]] halb[e|en|er|es]|einhalb": {of: 2}
    "[ein[e|er]] viertel": {of: 4}
    "dreiviertel|drei viertel": {count: 3, of: 4}
  mixed:
    "{1..1000000000000:whole} [und] {fraction}":
  decimals:
    "{0..99:first}":
    "{0..9:first} {decimals:rest}":
  decimal:
    "{0..1000000:whole} komma {decimals}":
  scaled:
    "{number} (dutzend)": {by: 12}
    "{number} (tausend)": {by: 1000}
    "{number} (million[en])": {by: 1000000}
    "{number} (milliarde[n])": {by: 1000000000}
