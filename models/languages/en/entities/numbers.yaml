# Numbers beyond the plain numerals. It is model-written.
version: 1
rules:
  exactly:
    "a couple [of]": 2
    "nil|naught": 0
  negative:
    "(minus|negative) {number}":
  ordinal:
    "{1..9999:value}(st|nd|rd|th)":
  denominator:
    "half|halves": 2
    "third[s]": 3
    "quarter[s]|fourth[s]": 4
    "fifth[s]": 5
    "sixth[s]": 6
    "seventh[s]": 7
    "eighth[s]": 8
    "ninth[s]": 9
    "tenth[s]": 10
    "eleventh[s]": 11
    "twelfth[s]": 12
    "sixteenth[s]": 16
    "twentieth[s]": 20
    "hundredth[s]": 100
    "thousandth[s]": 1000
  share:
    "(a|an|{1..99:count}) {denominator:of}":
    "half": {of: 2}
    "quarter": {of: 4}
  ratio:
    "{2..19:count} {denominator:of}":
  mixed:
    "{cardinal:whole} and {fraction}":
  decimals:
    "oh|o": "0"
  decimal:
    "[{cardinal:whole}|oh] point {decimals}":
  scale:
    "dozen": 12
    "hundred": 100
    "thousand": 1000
    "million": 1000000
    "billion": 1000000000
    "trillion": 1000000000000
  compound:
    "[a] {scale} [[and] {cardinal:rest}]":
    "{cardinal:count} {scale} and {cardinal:rest}":
  scaled:
    "[a|{cardinal:count}] {scale} [and {fraction:more}]":
    "{fraction:count} [of] a {scale}":
    "{number:count} k": {scale: 1000}
  percent:
    "{number:value} (percent[s]|per cent)":
    "{fraction:value} [of] a (percent|per cent)":
