# Times of day, and how the parts of a time join. It is model-written.
version: 1
macros:
  correction: "[,] (no|anzi|scusa|[no] [,] (anzi|meglio|volevo dire)|o meglio) [,]"
rules:
  article_hour:
    "una": 1
  minute:
    "zero {1..9:value}":
  exact_hour:
    "mezzogiorno|mezzodì": 12
    "mezzanotte": 0
  minutes_past:
    "e {1..59:value} [minut(o|i)]|[e] {minute:value}":
    "e un quarto": 15
    "e mezz(o|a)": 30
    "e tre quarti": 45
    "meno un quarto": -15
  minutes_to:
    "meno {1..29:value} [minut(o|i)]":
  on_the_clock:
    "{named_hour:hour} {minutes_past:minute}":
    "{named_hour:hour} {minutes_to:minute}": {way: -1}
    "{any_clock:hour} (in punto|precise)":
    "(le|l) {clock:hour}|[le] ore {any_clock:hour}":
    "un quarto (alle|all|a) {whole_hour:hour}": {minute: -15}
    "(a {1..29:minute}|{1..29:minute} minuti) ((alle|all) {whole_hour:hour}|a {named_hour:hour})": {way: -1}
  bare_on_the_clock:
    "(le|l) {bare_clock:hour}|l {whole_hour:hour}":
    "{whole_hour:hour} {minutes_past:minute}":
    "{whole_hour:hour} {minutes_to:minute}": {way: -1}
    "{hour},{minute}":
  in_half_of_day:
    "{any_clock:clock} (am|a [.] m [.])": {is_pm: false}
    "{any_clock:clock} (pm|p [.] m [.])": {is_pm: true}
  off_the_clock:
    "{duration} prima (delle|dell|di) {any_clock:clock}": {way: -1}
    "{duration} dopo {any_clock:clock}": {way: 1}
  part_of_day:
    "mattin(a|o|ata)": {name: morning}
    "pomeriggio": {name: afternoon, hours: [12, 19]}
    "sera[ta]": {name: evening}
    "notte": {name: night, hours: [20, 30]}
  at_time:
    "(alle|all|(per|verso|entro) (le|l)|(intorno|attorno) (alle|all)) {any_clock:clock} [circa]":
    "(all|(per|verso) l) {whole_hour:clock}|(a|verso) {clock}":
    "(di|del|della|al|alla|nel|nella|in|il|la) {part}":
    "{bare_clock:clock} (di|del|della) {part}":
    "all ora di pranzo": {part_name: lunchtime}
    "quest(o|a) {part}": {from_now: 0}
    "stamattina|stamani|stamane": {from_now: 0, part_name: morning}
    "stasera": {from_now: 0, part_name: evening}
    "stanotte": {from_now: 0, part_name: night}
    "domattina": {from_now: 1, part_name: morning}
    "ogni {part}": {every: day}
    "tutte le mattine": {every: day, part_name: morning}
    "tutti i pomeriggi": {every: day, part_name: afternoon}
    "tutte le sere": {every: day, part_name: evening}
    "tutte le notti": {every: day, part_name: night}
  after_delay:
    "(tra|fra|in|dopo|entro) [circa] {duration}":
    "{duration} (da adesso|da ora|più tardi)":
  joined_whens:
    "{when:first} (per|di) {when:second}":
  listed_whens:
    "({when:first}|{bare_when:first}) [,] e[d] [poi|un altr(o|a)|un(o|a)] [per] ({when:rest}|le {bare_when:rest})":
  corrected_when:
    "{when:first} <correction> ({when:second}|{bare_when:second})":
  time_piece:
    "prima|dopo|prossim(o|a|i|e)|scors(o|a|i|e)|ultim(o|a|i|e)|successiv(o|a)|ogni|mezz(o|a)|mezz|quart(o|i)|meno": true
    "fino|tranne|eccetto|fa|presto|tardi|vigilia|mezzogiorno|mezzanotte|ortodoss(o|a)": true
    "second(o|i)|minut(o|i)|ore|giorn(o|i)|settiman(a|e)|mes(e|i)|ann(o|i)": true
