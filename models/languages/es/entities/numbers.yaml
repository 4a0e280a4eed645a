# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "una docena": 12
    "un par [de]": 2
    "{fraction:value}":
  ordinal:
    "{1..100:value}[.](º|ª|°|ro|er)":
  share:
    "{1..99:count}/{2..16:of}":
    "[un|una] (medio|media)": {of: 2}
    "[un] cuarto": {of: 4}
    "{1..3:count} cuarto[s]": {of: 4}
    "{1..2:count} tercio[s]": {of: 3}
  mixed:
    "{1..1000000000000:whole} y {fraction}":
  decimals:
    "{0..99:first}":
    "{0..9:first} {decimals:rest}":
  decimal:
    "{0..1000000:whole} (coma|punto) {decimals}":
  scaled:
    "{number} (docena[s])": {by: 12}
    "{number} (mil)": {by: 1000}
    "{number} (millón|millones)": {by: 1000000}
