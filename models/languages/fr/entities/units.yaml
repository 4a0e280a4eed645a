# Units beyond CLDR's names for them, and amounts of units. It is model-written.
version: 1
rules:
  unit:
    "mille[s] marin[s]": nautical_mile
    "(cuillère|cuillerée)[s] à thé|cuillerée[s] à café": teaspoon
    "cuillerée[s] à soupe": tablespoon
    "[degré[s]] centigrade[s]": degree_Celsius
    "kilomètre[s] heure": kilometer_per_hour
    "calorie[s]": kilocalorie
    "acre[s]": acre
    "chevaux": horsepower
    "année[s]": year
    "ko": kilobyte
    "mo": megabyte
    "go": gigabyte
  derived_unit:
    "{unit} (par|à l') {unit:per}": {forms: ["{unit}_per_{per}"]}
    "{unit} (britannique[s]|anglais[e][s]|impériale[s])": {forms: ["imperial_{unit}"]}
  american_unit:
    "{unit} (us|américain[e][s])":
  quantity:
    "{number:amount} {unit} et {fraction:more}":
    "{number:amount} (de|d') {unit}":
    "{fraction:amount} d'(un|une) {unit}":
  in_two_units:
    "{number:amount} {unit} et {number:rest} {unit:of}":
