# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "a couple [of]": 2
    "[a] dozen": 12
    "half a dozen": 6
    "{fraction:value}":
  ordinal:
    "{1..100:value}(st|nd|rd|th)":
  share:
    "{1..99:count}/{2..16:of}":
    "[a|one] half": {of: 2}
    "[a] quarter": {of: 4}
    "{1..3:count} quarter[s]": {of: 4}
    "(a|one) third": {of: 3}
    "two thirds": {count: 2, of: 3}
  mixed:
    "{1..1000000000000:whole} and {fraction}":
  decimals:
    "{0..99:first}":
    "{0..9:first} {decimals:rest}":
  decimal:
    "[{0..1000000:whole}] point {decimals}":
  scaled:
    "{number} (dozen)": {by: 12}
    "{number} (hundred)": {by: 100}
    "{number} (thousand|k)": {by: 1000}
    "{number} (million)": {by: 1000000}
    "{number} (billion)": {by: 1000000000}
