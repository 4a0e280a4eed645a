# These phrases are model-written.
version: 1
phrases:
  time:
    - "che (ore [sono|saranno|sarebbero]|ora [è|sarà|sarebbe]) | [l'] (ora|orario) (esatt(a|o)|locale|attuale) |
      l'ora | l'orario"
  bare_time: "ora"
  time_there: "ora {place}"
  time_later: "che (ore (saranno|sono)|ora (sarà|è))"
  and_date: "[e] [la|il|che] (data|giorno) [e]"
  zone: "[che|quale] fuso [orario] [si trova]"
  here: "qui | qua | da (noi|me) | ora locale | lì"
  also: "e | e invece | invece"
  unknown_place: "(a|in) {name:unknown_place}"
  and_place: "e [a|in] {place:to_place}"
  to_place: "(a|ad|in|negli|nel|per) {place:to_place}"
  other_place: "(e|con|a|in|rispetto (a|al|alla|all'|agli)) {place:to_place}"
  at_place:
    - "<at> [{when}] ({time_zone:place}|ora di {place})": {from_place: 1}
  at_named_place:
    - "<at> [{when}] (a|ad|in|negli|di) {place}": {from_place: 1}
  if_at_place:
    - "[se|quando] ((sono|è) <at> [{when}] (a|ad|in|negli) {place}|(a|ad|in|negli) {place} (sono|è) <at> [{when}])": {from_place: 1}
  if_at: "[se|quando] [qui] (sono|è) <at>"
  convert: "converti[re] | corrispondono"
  difference:
    - "[la] differenza (di (fuso [orario]|orario|ore)|oraria) [tra|fra|con] | quante ore (di
      (differenza|fuso)|avanti|indietro) [ci sono] [tra|fra|con]"
  change_zone: "(cambia[re]|imposta) [il] fuso [orario]"
  date:
    - "[in] (che|quale) (giorno|data|mese) [della settimana|del mese] [è|siamo] [oggi] | [la] data [di oggi|odierna]
      | quanti ne abbiamo [oggi]"
  year: "[in] che anno [è|siamo]"
  week: "[in] (che|quale) settimana [è|siamo] | numero della settimana"
  when_is: "quando"
  falls: "cade | cadrà | sarà | viene | capita"
  past: "era | è stat(o|a) | cadeva | sono passati (da|dal|dall')"
  is_it_today: "(oggi è|è oggi) ({day:guess}|{bare_day:guess}) [o {day:other_guess}]"
  is_day: "<day> (è|cade) [di|un|una] {weekday:guess} [o [di|un|una] {weekday:other_guess}]"
  how_long:
    - "quanto [tempo] | quant(e|i) (ore|minuti|notti)"
    - "quante settimane": {weeks: 1}
  how_many_days: "quanti giorni [ci sono|ha]"
  how_many_weekdays: "quant(i|e) ({weekday}) [ci sono|ha]"
  how_far: "(tra|fra) quanti giorni è"
  until: "[fino] (a|ad|al|alla|alle|all') | per | prima (di|del)"
  left: "manca[no] | resta[no] | rimangono"
  of_an_event: "(a che ora|quando|che giorno) (è|era|inizia|parte|apre|chiude) [il|lo|la|l'|i|le] [mio|mia] {name}"
  place: "(a|ad|in|negli|nel|di) {place}"
  any_place: "{place}"
  any_other_place: "{place:to_place}"
  at: "[le|alle|l'] ({clock:time}|{bare_clock:time})"
  day_or_part: "{when}"
  day: "{day:date} | {bare_day:date}"
  days: "{day:date} | {month_span:date}"
  moment: "{when}"
  within:
    - "{day:within}"
