# Lengths of time. It is model-written.
version: 1
rules:
  time_unit:
    "sec[ond][s]": second
    "min[ute][s]": minute
    "hour[s]|hr[s]": hour
    "day[s]": day
    "week[s]|wk[s]": week
    "fortnight[s]": fortnight
    "month[s]": month
    "year[s]|yr[s]": year
  amount_of_time:
    "{number:amount} s": {unit: second}
    "{number:amount} m": {unit: minute}
    "{number:amount} h": {unit: hour}
    "a minute": {unit: minute}
    "(a|an|the next) hour": {unit: hour}
    "a day|all day": {unit: day}
    "a week": {unit: week}
    "[a|an|one|the] (full|whole|entire) {time_unit:unit}":
    "{number:amount} (full|whole) {time_unit:unit}":
    "[a|an|{number:amount}] {time_unit:unit} and {fraction}":
    "{fraction:amount} [of] (a|an) {time_unit:unit}":
    "[a] half [a|an] {time_unit:unit}": {amount: 1/2}
    "{1..99:amount} (and {fraction}|{written_fraction:fraction}) [of] (a|an) {time_unit:unit}":
  added_lengths:
    "{one_unit:first} [,] (and|plus) {duration:rest}":
  with_next_unit:
    "{duration:first} and {5..59:count}": {only: hour}
  extra_amount:
    "{number:amount} (more|extra|further|additional) {time_unit:unit}":
    "another {time_unit:unit}":
  more_time:
    "(another|an extra|an additional|a further) {duration:value}":
    "{duration:value} (more|longer|extra)":
  less_time:
    "{duration:value} (less|fewer|shorter)":
  lesser_amount:
    "{number:amount} (fewer|less) {time_unit:unit}":
  lead:
    "{duration:value} (before[hand]|early|earlier|ahead [of time]|prior [to]|ahead of|in advance)":
  lead_of_days:
    "the day before": 1
