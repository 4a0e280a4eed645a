# Units beyond CLDR's names for them, and amounts of units. It is model-written.
version: 1
rules:
  unit:
    "millimetern": millimeter
    "zentimetern": centimeter
    "metern": meter
    "kilometern": kilometer
    "inch[es]": inch
    "quadratmetern|qm": meter ** 2
    "millilitern": milliliter
    "litern": liter
    "tl|teelöffeln": teaspoon
    "el|esslöffeln": tablespoon
    "cup[s]": cup
    "quart[s]": quart
    "tagen": day
    "monaten": month
    "jahren": year
    "stundenkilometer[n]": kilometer_per_hour
    "kalorie[n]": kilocalorie
    "ps": horsepower
    "englische[n|s] pfund": pound
  derived_unit:
    "{unit} (pro|die|in der) {unit:per}": {forms: ["{unit}_per_{per}"]}
    "(britische|englische)[n|s] {unit}": {forms: ["imperial_{unit}"]}
  american_unit:
    "(us|amerikanische[n|s]) {unit}":
  quantity:
    "{number:amount} {unit} und {fraction:more}":
    "{fraction:amount} eine(r|s) {unit}":
  in_two_units:
    "{number:amount} {unit} und {number:rest} {unit:of}":
