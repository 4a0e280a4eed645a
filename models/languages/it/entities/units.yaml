# Units beyond CLDR's names for them, and amounts of units. It is model-written.
version: 1
rules:
  unit:
    "chil(o|i)": kilogram
    "tonnellat(a|e)": metric_ton
    "cucchiain(o|i)": teaspoon
    "cucchiai[o]": tablespoon
    "[grad(o|i)] centigrad(o|i)": degree_Celsius
    "calori(a|e)": kilocalorie
    "cavalli": horsepower
    "metr(o|i) quadr(o|i)": meter ** 2
  derived_unit:
    "{unit} (all'|al|per) {unit:per}": {forms: ["{unit}_per_{per}"]}
    "{unit} (britannic(o|a|i|he)|imperial(e|i))": {forms: ["imperial_{unit}"]}
  american_unit:
    "{unit} (statunitens(e|i)|american(o|a|i|e))":
  quantity:
    "{number:amount} {unit} e {fraction:more}":
    "{number:amount} (di|d') {unit}":
    "{fraction:amount} di (un|una) {unit}":
  in_two_units:
    "{number:amount} {unit} e {number:rest} [{unit:of}]":
