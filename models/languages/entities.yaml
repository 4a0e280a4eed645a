# The rules for digits and signs, and those that only join other entities. Every language has them.
version: 1
rules:
  exactly:
    "{cardinal:value}":
    "{fraction:value}":
  slashed:
    "{1..99:count}(/|⁄){2..100:of}":
  fraction:
    "{written_fraction:value}":
  mixed:
    "{cardinal:whole} {written_fraction:fraction}":
  more_decimals:
    "{decimals:first} {decimals:rest}":
  compound:
    "{cardinal:count} {scale} [{cardinal:rest}]":
  scaled:
    "{number:count} {scale}":
  percent:
    "{number:value} %":
