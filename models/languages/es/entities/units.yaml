# Units beyond CLDR's names for them, and amounts of units. It is model-written.
version: 1
rules:
  unit:
    "[grado[s]] centígrado[s]": degree_Celsius
    "cucharada[s] sopera[s]": tablespoon
    "caloría[s]": kilocalorie
    "caballos": horsepower
  derived_unit:
    "{unit} (por|la) {unit:per}": {forms: ["{unit}_per_{per}"]}
    "{unit} (británic(o|a)[s]|imperial[es])": {forms: ["imperial_{unit}"]}
  american_unit:
    "{unit} (estadounidense[s]|american(o|a)[s])":
  quantity:
    "[{number:amount}] {unit} y {fraction:more}":
    "{number:amount} de {unit}":
    "{fraction:amount} de (un|una) {unit}":
  in_two_units:
    "{number:amount} {unit} (y|con) {number:rest} {unit:of}":
