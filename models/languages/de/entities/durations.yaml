# Lengths of time. It is model-written.
version: 1
rules:
  time_unit:
    "sekunde[n]|sek|sec|sekündchen": second
    "minute[n]|min|minütchen|minütige[n|r]": minute
    "stunde[n]|std|stündchen|stündige[n|r]": hour
    "tag[e|en|es]": day
    "woche[n]": week
    "monat[e|en|s]": month
    "jahr[e|en|es]": year
  amount_of_time:
    "{number:amount} s": {unit: second}
    "{number:amount} h": {unit: hour}
    "ne[n] {time_unit:unit}":
    "ne halbe {time_unit:unit}": {amount: 1/2}
    "[{1..9:amount}|ne] viertelstunde[n]|[ein] viertelstündchen": {unit: hour, of: 1/4}
    "[eine[r]|ne] dreiviertelstunde": {unit: hour, amount: 3/4}
    "({number:amount}|den|die) (ganze|volle)[n] {time_unit:unit}":
  added_lengths:
    "{one_unit:first} [,] (und|plus) {duration:rest}":
  extra_amount:
    "{number:amount} (weitere|zusätzliche)[n] {time_unit:unit}":
  more_time:
    "(noch [mal]|nochmal|weitere) {duration:value}":
    "{duration:value} (mehr|länger|extra|dazu)":
  less_time:
    "{duration:value} (weniger|kürzer)":
  lead:
    "{duration:value} (vorher|davor|zuvor|früher|eher|im voraus|vor)":
  lead_of_days:
    "am (tag (vorher|davor|zuvor)|vortag)": 1
