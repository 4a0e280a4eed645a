# Units beyond CLDR's names for them, and amounts of units. It is model-written.
version: 1
rules:
  unit:
    "millimetre[s]": millimeter
    "centimetre[s]": centimeter
    "decimetre[s]": decimeter
    "metre[s]": meter
    "kilometre[s]": kilometer
    "yd[s]": yard
    "mi": mile
    "gramme[s]": gram
    "kilogramme[s]": kilogram
    "tonne[s]|metric tonne[s]": metric_ton
    "ton[s]": short_ton
    "millilitre[s]|mils": milliliter
    "centilitre[s]": centiliter
    "decilitre[s]": deciliter
    "litre[s]": liter
    "tsp|tea spoon[s]": teaspoon
    "tbsp|table spoon[s]": tablespoon
    "fl[.] oz": fluid_ounce
    "quart[s]": quart
    "gal": gallon
    "[degree[s]|°] centigrade|degree[s] c": degree_Celsius
    "degree[s] f": degree_Fahrenheit
    "degree[s] kelvin": kelvin
    "sec[s]": second
    "mins": minute
    "hr[s]": hour
    "calorie[s]": kilocalorie
    "kilowatt hours": kilowatt_hour
    "pound[s] per square inch": psi
  derived_unit:
    "(square|sq[.]) {unit}|{unit} squared": {forms: ["{unit} ** 2", "square_{unit}"]}
    "cubic {unit}|{unit} cubed": {forms: ["{unit} ** 3", "cubic_{unit}"]}
    "{unit} (per|a|an) {unit:per}": {forms: ["{unit}_per_{per}"]}
    "(imperial|uk|british) {unit}": {forms: ["imperial_{unit}"]}
  american_unit:
    "(us|u[.] s[.]|american) {unit}":
  quantity:
    "(a|an) {unit}":
    "(a|an|{number:amount}) {unit} and {fraction:more}":
    "[a] {fraction:amount} (of|[of] (a|an)) {unit}":
  in_two_units:
    "(a|an|{number:amount}) {unit} and {number:rest} {unit:of}":
