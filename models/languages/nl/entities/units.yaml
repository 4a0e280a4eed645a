# Units beyond CLDR's names for them, and amounts of units. It is model-written.
version: 1
rules:
  unit:
    "millimeters": millimeter
    "centimeters": centimeter
    "meters": meter
    "kilometers": kilometer
    "duim": inch
    "voeten|feet": foot
    "mijlen": mile
    "grammen": gram
    "ton": metric_ton
    "pounds|engelse pond[en]": pound
    "ounces": ounce
    "milliliters": milliliter
    "liters": liter
    "tl": teaspoon
    "el": tablespoon
    "cups|kop[je][s]": cup
    "quart[s]": quart
    "gallons": gallon
    "graad|graden": degree
    "secondes": second
    "uren": hour
    "jaren": year
    "calorie[ën]": kilocalorie
    "pk": horsepower
  derived_unit:
    "{unit} per {unit:per}": {forms: ["{unit}_per_{per}"]}
    "(britse|engelse) {unit}": {forms: ["imperial_{unit}"]}
  american_unit:
    "amerikaanse {unit}":
  quantity:
    "{number:amount} {unit} en {fraction:more}":
    "{fraction:amount} van een {unit}":
  in_two_units:
    "{number:amount} {unit} en {number:rest} {unit:of}":
