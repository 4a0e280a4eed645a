# Lengths of time. It is model-written.
version: 1
rules:
  time_unit:
    "segundo[s]|seg[s]|segundito[s]": second
    "minuto[s]|min[s]|minutito[s]": minute
    "hora[s]|hr[s]|h|horita[s]": hour
    "día[s]": day
    "semana[s]": week
    "quincena[s]": fortnight
    "mes[es]": month
    "año[s]": year
  amount_of_time:
    "{number:amount} s": {unit: second}
    "[{number:amount}] {time_unit:unit} y {fraction}":
    "{fraction:amount} de {time_unit:unit}":
    "(todo (el|un)|toda (la|una)) {time_unit:unit}|{number:amount} {time_unit:unit} enter(o|a)[s]":
  added_lengths:
    "{one_unit:first} [,] (y|con) {duration:rest}":
  with_next_unit:
    "{duration:first} y {5..59:count}": {only: hour}
  extra_amount:
    "otr(o|a) {time_unit:unit}":
  more_time:
    "otr(o|a)[s] {duration:value}":
    "{duration:value} (más|extra|adicional[es])":
  less_time:
    "{duration:value} menos":
  lead:
    "{duration:value} (antes [de|del]|más temprano)|con {duration:value} de (antelación|anticipación)":
  lead_of_days:
    "el día (antes|anterior)|la víspera": 1
