# Units beyond CLDR's names for them, amounts of units, and what a cook measures. It is model-written.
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
  ingredient:
    "bloem|meel": flour
    "suiker": sugar
    "bruine suiker|basterdsuiker": brown sugar
    "poedersuiker": icing sugar
    "boter": butter
    "rijst": rice
    "havermout": oats
    "cacao": cocoa
    "zout": salt
    "honing": honey
    "water": water
    "melk": milk
    "[slag]room": cream
    "[olijf]olie": oil
