# Lengths of time. It is model-written.
version: 1
rules:
  time_unit:
    "second(o|i)|sec": second
    "minut(o|i)|min|minutin(o|i)": minute
    "or(a|e)|h|orett(a|e)": hour
    "giorn(o|i|ata|ate)": day
    "settiman(a|e)": week
    "mes(e|i)": month
    "ann(o|i)": year
  amount_of_time:
    "{number:amount} s": {unit: second}
    "{number:amount} {time_unit:unit} e {fraction}":
    "{fraction:amount} (d|di) {time_unit:unit}":
    "[una] mezzor(a|etta)": {unit: hour, amount: 1/2}
    "(tutto (il|un)|tutta (la|una)|[un|una|l] inter(o|a)) {time_unit:unit}":
  added_lengths:
    "{one_unit:first} [,] e[d] {duration:rest}":
  with_next_unit:
    "{duration:first} e {5..59:count}": {only: hour}
  extra_amount:
    "un altr(o|a) {time_unit:unit}":
  more_time:
    "(altr(i|e)|ancora) {duration:value}":
    "{duration:value} (in più|di più|ancora)":
  less_time:
    "{duration:value} (in|di) meno":
  lead:
    "{duration:value} (prima [di|del|della]|in anticipo)|con {duration:value} (di|d) anticipo":
  lead_of_days:
    "il giorno prima": 1
