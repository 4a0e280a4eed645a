# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "une douzaine": 12
    "{fraction:value}":
  ordinal:
    "{1..100:value}(er|re|ère|e|ème)":
  share:
    "{1..99:count}/{2..16:of}":
    "[un|une] demi[e]": {of: 2}
    "[un] quart": {of: 4}
    "{1..3:count} quart[s]": {of: 4}
    "{1..2:count} tiers": {of: 3}
  mixed:
    "{1..1000000000000:whole} et {fraction}":
  decimals:
    "{0..99:first}":
    "{0..9:first} {decimals:rest}":
  decimal:
    "{0..1000000:whole} virgule {decimals}":
  scaled:
    "{number} (douzaine[s])": {by: 12}
    "{number} (mille)": {by: 1000}
    "{number} (million[s])": {by: 1000000}
    "{number} (milliard[s])": {by: 1000000000}
