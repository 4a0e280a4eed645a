# Times of day, and how the parts of a time join. It is model-written.
version: 1
macros:
  at: "(a|para|sobre|hacia|a eso de|como a|alrededor de)"
  correction: "[,] (no|perdón|digo|[no] [,] (mejor|quiero decir)|o mejor) [,]"
rules:
  article_hour:
    "una": 1
  minute:
    "cero {1..9:value}":
  exact_hour:
    "[el] (mediodía|medio día)|[las] (doce|12) del (mediodía|medio día|día)": 12
    "[la] (medianoche|media noche)": 0
  the_hour:
    "(las|la) {whole_hour:value} [horas|h]|{named_hour:value}":
  minutes_past:
    "(y|con) {1..59:value} [minuto[s]]|{minute:value}":
    "y [un] cuarto": 15
    "y media": 30
    "y tres cuartos": 45
    "menos [un] cuarto": -15
  minutes_to:
    "menos {1..29:value} [minuto[s]]":
  on_the_clock:
    "{the_hour:hour} {minutes_past:minute}":
    "{the_hour:hour} {minutes_to:minute}": {way: -1}
    "{any_clock:hour} en punto":
    "(las|la) {clock:hour}":
    "{hour}(:|.){minute} (h|hs|hrs|horas)|{hour} h {minute}":
    "[un] cuarto para {the_hour:hour}": {minute: -15}
    "{1..29:minute} para {the_hour:hour}": {way: -1}
    "[un] cuarto (pasad(o|a)[s] [de]|después de) {the_hour:hour}": {minute: 15}
  bare_on_the_clock:
    "(las|la) {whole_hour:hour} [horas|h|hs|hrs]|(las|la) {hour}.{minute}|las {run_together:hour}":
    "{hour} {minutes_past:minute}":
    "{hour} {minutes_to:minute}": {way: -1}
  in_half_of_day:
    "{any_clock:clock} (am|a [.] m [.])": {is_pm: false}
    "{any_clock:clock} (pm|p [.] m [.])": {is_pm: true}
  off_the_clock:
    "{duration} (antes (de|del)|para) {any_clock:clock}": {way: -1}
    "{duration} (después (de|del)|pasad(o|a)s [de]) {any_clock:clock}": {way: 1}
  part_of_day:
    "la mañana|la mañanita": {name: morning, hours: [1, 12]}
    "[la] madrugada": {name: morning, hours: [0, 7], usual_hour: 5}
    "[la] tarde": {name: afternoon, hours: [12, 21]}
    "[la] noche": {name: night, hours: [18, 29]}
  at_time:
    "<at> (las|la) {any_clock:clock}|<at> (las|la) {whole_hour:clock} [horas|h|hs|hrs]|(<at>|al) {clock}":
    "(por|en|a|de|durante|para) {part}":
    "{bare_clock:clock} de {part}":
    "{any_clock:clock} del (mediodía|medio día)": {part_name: lunchtime}
    "{when} temprano": {part_name: morning}
    "esta {part}": {from_now: 0}
    "esta mañana": {from_now: 0, part_name: morning}
    "anoche": {from_now: -1, part_name: night}
    "cada mañana|(todas|por) las mañanas": {every: day, part_name: morning}
    "cada tarde|(todas|por) las tardes": {every: day, part_name: afternoon}
    "cada noche|(todas|por) las noches": {every: day, part_name: night}
  minutes_last:
    "{when} y [un] cuarto": {minute: 15}
    "{when} y media": {minute: 30}
    "{when} menos cuarto": {minute: -15}
  after_delay:
    "(en|dentro de|después de|de aquí a|al cabo de) [unos|unas|aproximadamente] {duration}":
    "{duration} (más tarde|a partir de ahora|desde ahora)":
  joined_whens:
    "{when:first} (para|de) {when:second}":
  listed_whens:
    "({when:first}|{bare_when:first}) [,] y [luego|otr(o|a)|un(o|a)] [para] ({when:rest}|(las|la) {bare_when:rest})":
  corrected_when:
    "{when:first} <correction> ({when:second}|{bare_when:second})":
  time_piece:
    "antes|después|próxim(o|a)[s]|siguiente[s]|pasad(o|a)[s]|últim(o|a)[s]|anterior|cada|media|cuarto[s]|menos": true
    "hasta|desde|excepto|salvo|dentro|temprano|víspera|mediodía|medianoche|ortodox(o|a)": true
    "segundo[s]|minuto[s]|hora[s]|día[s]|semana[s]|mes[es]|año[s]": true
