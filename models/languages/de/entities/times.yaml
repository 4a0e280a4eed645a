# Times of day, and how the parts of a time join. It is model-written.
version: 1
macros:
  roughly: "(etwa|ungefähr|circa|ca [.]|genau)"
  correction: "[,] (nein|nee|ach nein|quatsch|entschuldigung|[nein] [,] (ich meine|ich meinte|[doch] lieber)) [,]"
rules:
  hour_of_day:
    "eins": 1
  article_hour:
    "ein": 1
  minute:
    "null {1..9:value}":
  exact_hour:
    "mitternacht": 0
  on_the_clock:
    "{whole_hour:hour} (uhr|h)":
    "{whole_hour:hour} (uhr|h) ({2..59:minute}|{minute})":
    "{whole_hour:hour} uhr [und] {1..59:minute} minute[n]":
    "{whole_hour:hour} uhr eins": {minute: 1}
    "{hour} [.|:] {minute} (uhr|h)":
    "{run_together:hour} uhr":
    "[ein] viertel nach {whole_hour:hour} [uhr]": {minute: 15}
    "[ein] viertel vor {whole_hour:hour} [uhr]": {minute: 15, way: -1}
    "(dreiviertel|drei viertel|3/4) {hour} [uhr]": {minute: 15, way: -1}
    "viertel {hour} [uhr]": {minute: 45, way: -1}
    "{half_hour:hour}":
    "{1..29:minute} nach ({whole_hour:hour} [uhr]|{half_hour:hour})":
    "{1..29:minute} vor ({whole_hour:hour} [uhr]|{half_hour:hour})": {way: -1}
  half_before:
    "halb {hour} [uhr]":
  off_the_clock:
    "{duration} vor {any_clock:clock}": {way: -1}
    "{duration} nach {any_clock:clock}": {way: 1}
  part_of_day:
    "früh|morgens|frühmorgens|in der früh[e]": {name: morning}
    "vormittag[s]": {name: morning, hours: [6, 12], usual_hour: 10}
    "mittag[s]": {name: lunchtime}
    "nachmittag[s]": {name: afternoon}
    "abend[s]": {name: evening}
    "nacht[s]": {name: night, hours: [20, 30]}
  at_time:
    "(um|gegen|so gegen|so um|<roughly> um|um <roughly>|[um] punkt) {any_clock:clock}":
    "(<roughly>|bis spätestens) {clock}":
    "(am|in der|zu|gegen|um die|über) {part}":
    "am [frühen] morgen|morgens|frühmorgens|in der früh[e]": {part_name: morning}
    "vormittags": {part_name: morning}
    "mittags|um mittag|zur mittagszeit": {part_name: lunchtime}
    "nachmittags": {part_name: afternoon}
    "abends": {part_name: evening}
    "nachts": {part_name: night}
    "{day} morgen": {part_name: morning}
    "am morgen des {any_day:day}": {part_name: morning}
    "am {part} des {any_day:day}":
    "{repeat} morgen": {part_name: morning}
    "diese[n] {part}": {from_now: 0}
    "diesen morgen": {from_now: 0, part_name: morning}
    "letzte nacht": {from_now: -1, part_name: night}
    "jede[n] {part}": {every: day}
    "jeden morgen": {every: day, part_name: morning}
    "{when} [,] (für|auf) {any_clock:clock}":
  after_delay:
    "(in|nach|innerhalb von) [<roughly>] {duration}":
    "[in] {duration} (ab jetzt|von jetzt an)|{duration} später":
  joined_whens:
    "{when:first} für {when:second}":
  listed_whens:
    "({when:first}|{bare_when:first}) [,] und [dann|nochmal|[noch] eine[n] [für|auf]|für|auf] ({when:rest}|{bare_when:rest})":
  corrected_when:
    "{when:first} <correction> ({when:second}|{bare_when:second})":
  time_piece:
    "vor|nach|halb|viertel|dreiviertel|uhr|vorher|davor|danach|zuvor|später|früher|bis|ab|seit|außer|zwischen": true
    "(nächst|übernächst|letzt|vorletzt|kommend|vorig|vergangen|jed|orthodox)e[n|r|s|m]|alle|übernächst": true
    "sekunde[n]|minute[n]|stunde[n]|tag[e|en]|woche[n]|monat[e|en]|jahr[e|en]": true
