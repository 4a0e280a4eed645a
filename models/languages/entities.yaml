# The rules for digits and signs, and those that only join other entities. Every language has them.
version: 1
rules:
  number:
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

  # Sums
  operand:
    "{number}":
  long_operand:
    "{digits}":
  constant:
    "pi|π": pi
  marked_atom:
    "{constant:name}":
    "{percent:a}": {name: percent}
    "{atom:a} {suffix:name}":
    "{number:a} {currency:name}":
    "{currency_sign:name} {number:a}":
  bracketed:
    "{bracket} {terms:a} {end_bracket}":
  bracket:
    '\(': opens
  end_bracket:
    '\)': closes
  suffix:
    "²": squared
    "³": cubed
  currency:
    "{currency_sign:value}":
    "dollar[s]": dollars
    "euro[s]": euros
  currency_sign:
    "$": dollars
    "€": euros
    "£": pounds
  function:
    "√|sqrt": square root
    "∛": cube root
    "log": logarithm
    "ln": natural logarithm
  applied:
    "{atom:a} (^|**) {factor:b}": {name: power}
    "- {factor:a}": {name: negative}
    "{function:name} {factor:a}":
  factor:
    "{atom:value}":
  operator:
    "+": plus
    "-": minus
    "*|×|·|x": times
    "÷": divided by
    "/": over
    "mod[ulo]": modulo
  joined:
    "{terms:a} {operator:name} {factor:b}":
  terms:
    "{factor:value}":
  sequel:
    "[{sequel:a}] {operator:name} {factor:b}":
  whole_sum:
    "{terms:a}":
    "{sequel:a}":
  chain:
    "{single_sum:value}":
  sum_alone:
    "{chain}":
  sum_on_last:
    "{chain}":

  # Quantities
  unit:
    "mm": millimeter
    "cm": centimeter
    "m": meter
    "km": kilometer
    "ft": foot
    "mg": milligram
    "g": gram
    "kg|kilo[s]": kilogram
    "oz": ounce
    "lb[s]": pound
    "ml": milliliter
    "cl": centiliter
    "dl": deciliter
    "l": liter
    "cc": cubic_centimeter
    "°": degree
    "[°] (c|celsius)": degree_Celsius
    "[°] (f|fahrenheit)": degree_Fahrenheit
    "min": minute
    "km[/]h|kph": kilometer_per_hour
    "mph": mile_per_hour
    "m/s": meter_per_second
    "kj": kilojoule
    "kcal": kilocalorie
    "kwh": kilowatt_hour
    "kw": kilowatt
    "hpa": hectopascal
    "kpa": kilopascal
    "psi": psi
    "byte[s]": byte
    "kb": kilobyte
    "mb": megabyte
    "gb": gigabyte
    "tb": terabyte
  derived_unit:
    "{unit} ²": {forms: ["{unit} ** 2", "square_{unit}"]}
    "{unit} ³": {forms: ["{unit} ** 3", "cubic_{unit}"]}
  quantity:
    "{number:amount} {unit}":
  kitchen_unit:
    "{unit}":
  in_two_units:
    "{number:amount} {unit} {number:rest} [{unit:of}]":

  # Places
  likeliest:
    "{namesakes:towns}":
  in_region:
    "{namesakes:towns} [,] {namesakes:regions}":
  with_postal_code:
    "{namesakes:towns} {postal_code:code}":
    "{namesakes:towns}, {postal_code:code}": {has_comma: true}
  universal_time:
    "gmt|g[.] m[.] t": GMT
    "utc|u[.] t[.] c": UTC
  sign:
    "+": 1
    "-": -1
  offset_zone:
    "{universal_time:name} [{sign} ({0..14:hours} [[:] {0..59:minutes}]|{digits})]":
    "{universal_time:name} {after_hyphen:digits} [: {0..59:minutes}]": {sign: -1}
  place:
    "{time_zone:value}":
