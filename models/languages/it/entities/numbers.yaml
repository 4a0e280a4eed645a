# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "una dozzina": 12
    "un paio [di]": 2
    "{fraction:value}":
  ordinal:
    "{1..100:value}(º|ª|°)":
  share:
    "{1..99:count}/{2..16:of}":
    "[un|una] (mezzo|mezza|mezz)": {of: 2}
    "[un] quarto": {of: 4}
    "{1..3:count} quarti": {of: 4}
    "{1..2:count} (terzo|terzi)": {of: 3}
  mixed:
    "{1..1000000000000:whole} e {fraction}":
  decimals:
    "{0..99:first}":
    "{0..9:first} {decimals:rest}":
  decimal:
    "{0..1000000:whole} virgola {decimals}":
  scaled:
    "{number} (dozzine)": {by: 12}
    "{number} (mila)": {by: 1000}
    "{number} (milione|milioni)": {by: 1000000}
    "{number} (miliardo|miliardi)": {by: 1000000000}
