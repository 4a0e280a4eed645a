# Lengths of time. It is model-written.
version: 1
rules:
  time_unit:
    "seconde[n|s]|sec|secondje[s]": second
    "minuut|minuten|min|minuutje[s]": minute
    "uur|uren|uurtje[s]|u": hour
    "dag[en]|dagje[s]": day
    "week|weken|weekje": week
    "maand[en]": month
    "jaar|jaren": year
  amount_of_time:
    "{number:amount} s": {unit: second}
    "{number:amount} h": {unit: hour}
    "[{number:amount}] (kwartier[en]|kwartiertje[s])": {unit: minute, of: 15}
    "[een] halfuur[tje]": {unit: hour, amount: 1/2}
    "{number:amount} {time_unit:unit} en een half": {fraction: 1/2}
    "[de|het|een] (heel|hele|gehele|volle) {time_unit:unit}":
    "{number:amount} etma(al|len)": {unit: day}
  added_lengths:
    "{one_unit:first} [,] (en|plus) {duration:rest}":
  extra_amount:
    "{number:amount} extra {time_unit:unit}":
  more_time:
    "nog [eens] {duration:value}":
    "{duration:value} (meer|langer|extra|erbij)":
  less_time:
    "{duration:value} (minder|korter|eraf)":
  lead:
    "{duration:value} (van tevoren|van te voren|ervoor|eerder|vooraf|vroeger|voor)":
  lead_of_days:
    "de dag (ervoor|van tevoren)": 1
