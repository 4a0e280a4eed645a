# Lengths of time. It is model-written.
version: 1
rules:
  time_unit:
    "seconde[s]|sec[s]": second
    "minute[s]|min[s]|mn": minute
    "heure[s]|hr[s]|h": hour
    "jour[s]|journée[s]": day
    "semaine[s]": week
    "quinzaine": fortnight
    "mois": month
    "an[s]|année[s]": year
  amount_of_time:
    "{number:amount} s": {unit: second}
    "{number:amount} {time_unit:unit} et {fraction}":
    "{number:amount} heure[s] (un quart|1/4)": {unit: hour, fraction: 1/4}
    "{number:amount} heure[s] (trois quarts|3/4)": {unit: hour, fraction: 3/4}
    "{fraction:amount} (d|de) {time_unit:unit}":
    "{number:amount} (petite|bonne)[s] {time_unit:unit}":
    "(toute (la|une)|tout (le|un)) {time_unit:unit}":
  added_lengths:
    "{one_unit:first} [,] (et|plus) {duration:rest}":
  with_next_unit:
    "{duration:first} et {5..59:count}": {only: hour}
  more_time:
    "encore {duration:value}":
    "{duration:value} (de plus|en plus|supplémentaire[s])":
  less_time:
    "{duration:value} (de|en) moins":
  lead:
    "{duration:value} (avant|plus tôt|à l avance|en avance|auparavant)":
  lead_of_days:
    "la veille|le jour d avant": 1
