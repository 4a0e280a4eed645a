# Times of day, and how the parts of a time join. It is model-written.
version: 1
macros:
  roughly: "(about|around|approximately|roughly|exactly|precisely)"
  oclock: "(o clock|oclock)"
  past: "(past|after)"
  to_hour: "(to|till|til|until|before)"
  correction: "[,] (no|no wait|wait|sorry|no sorry|actually|no actually|[no|sorry] [,] (i mean|make that|make it)|or rather) [,]"
rules:
  hour_of_day:
    "one": 1
    "(oh|o|zero) {1..9:value}": {is_exact: true}
  minute:
    "(oh|o|zero) {1..9:value}":
    "hundred|oh oh|zero zero": 0
  exact_hour:
    "[twelve|12] [<oclock>] (noon[ish|time]|midday|mid day)|high noon": 12
    "[twelve|12] [<oclock>] (midnight|mid night)": 0
  bare_on_the_clock:
    "{hour} and {10..59:minute} minutes":
    "{hour}-{minute}":
  on_the_clock:
    "{bare_clock:hour} (<oclock>|ish|sharp|on the dot)":
    "{clock:hour} (<oclock>|ish|sharp|on the dot)":
    "{run_together:hour} (hours|hrs)":
    "{hour}:{minute} (hours|hrs|h)":
    "{hour} hundred hours":
    "{hour} h {minute}":
    "half [past|after] {whole_hour:hour}": {minute: 30}
    "[a] quarter <past> {whole_hour:hour}": {minute: 15}
    "[a] quarter (<to_hour>|of) {whole_hour:hour}": {minute: 15, way: -1}
    "({1..29:minute}|{round_minutes:minute}) <past> {whole_hour:hour}":
    "{round_minutes:minute} <to_hour> {whole_hour:hour}": {way: -1}
    "{1..59:minute} min[ute][s] past {whole_hour:hour}":
    "{1..59:minute} min[ute][s] (to|till|til) {whole_hour:hour}": {way: -1}
  round_minutes:  # "nine to eleven" is a span of hours
    "{5..5:value}|{10..10:value}|{20..20:value}|{25..25:value}":
    "five and twenty": 25
  in_half_of_day:
    "{any_clock:clock} (am|a [.] m [.])": {is_pm: false}
    "{any_clock:clock} (pm|p [.] m [.])": {is_pm: true}
  off_the_clock:
    "{duration} (before|ahead of|prior to) {any_clock:clock}": {way: -1}
    "{duration} <past> {any_clock:clock}": {way: 1}
  part_of_day:
    "morning": {name: morning}
    "early morning": {name: morning, usual_hour: 7}
    "lunchtime|lunch time": {name: lunchtime}
    "afternoon": {name: afternoon}
    "evening": {name: evening}
    "night [time]|nighttime": {name: night}
  at_time:
    "(at [<roughly>|like]|around|@) {any_clock:clock}":
    "(by|<roughly>) {clock}":
    "(in|during) the {part}|at {part}":
    "{when} {part} s":
    "this {part} [s]": {from_now: 0}
    "tonight[s]|tonight s|tonite": {from_now: 0, part_name: night}
    "last night": {from_now: -1, part_name: night}
    "[the] next {part}": {from_now: 1}
    "(every|each) [single] {part}": {every: day}
    "nightly|[on] nights": {every: day, part_name: night}
    "[in the] mornings": {every: day, part_name: morning}
    "[in the] afternoons": {every: day, part_name: afternoon}
    "[in the] evenings": {every: day, part_name: evening}
    "[on] the {part} of {any_day:day}":
    "(after|before|at) breakfast [,] [say|at] [<roughly>] {any_clock:clock}": {part_name: morning}
    "(after|before|at) lunch [,] [say|at] [<roughly>] {any_clock:clock}": {part_name: lunchtime}
    "(after|before|at) (dinner|supper) [,] [say|at] [<roughly>] {any_clock:clock}": {part_name: evening}
    "{when} [,] (for|say) {any_clock:clock}":
  after_delay:
    "(in|after|within) [<roughly>|like] {duration} [[s] time|from now]":
    "{duration} (from now|later|hence)":
  joined_whens:
    "{when:first} (for|of) {when:second}":
  listed_whens:
    "({when:first}|{bare_when:first}) [,] (and|&) [then|again|also] [[another|another one|one] [for]] ({when:rest}|{bare_when:rest})":
  corrected_when:
    "{when:first} <correction> [for] ({when:second}|{bare_when:second})":
  time_piece:
    "before|after|past|half|quarter|next|last|previous|following|coming|every|each|other|until|till|til|through": true
    "ago|later|earlier|early|late|prior|except|starting|beginning|between|since|noon|midnight|am|pm|oclock|clock": true
    "second[s]|minute[s]|hour[s]|day[s]|week[s]|fortnight|month[s]|year[s]|orthodox|eve": true
