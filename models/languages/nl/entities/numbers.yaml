# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "anderhalf|anderhalve": 3/2
    "een dozijn": 12
    "{fraction:value}":
  ordinal:
    "{1..100:value}(e|de|ste)":
  share:
    "{1..99:count}/{2..16:of}":
    "[een] (half|halve)": {of: 2}
    "[een] kwart": {of: 4}
    "driekwart|drie kwart": {count: 3, of: 4}
  mixed:
    "{1..1000000000000:whole} en {fraction}":
  decimals:
    "{0..99:first}":
    "{0..9:first} {decimals:rest}":
  decimal:
    "{0..1000000:whole} komma {decimals}":
  scaled:
    "{number} (dozijn)": {by: 12}
    "{number} (duizend)": {by: 1000}
    "{number} (miljoen)": {by: 1000000}
    "{number} (miljard)": {by: 1000000000}
