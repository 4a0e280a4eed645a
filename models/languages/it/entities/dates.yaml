# Days, spans of days and recurrences. It is model-written.
version: 1
macros:
  named_weekday: "[{weekday} [,] [il]] [giorno]"
  weekend: "(fine settimana|finesettimana|weekend|week end)"
  every: "(ogni|tutti (i|gli)|tutte le)"
rules:
  weekday:
    "lunedì": 0
    "martedì": 1
    "mercoledì": 2
    "giovedì": 3
    "venerdì": 4
    "sabato": 5
    "domenica": 6
  month:
    "gennaio|gen [.]": 1
    "febbraio|feb [.]": 2
    "marzo": 3
    "aprile|apr [.]": 4
    "maggio|mag [.]": 5
    "giugno": 6
    "luglio|lug [.]": 7
    "agosto": 8
    "settembre|sett [.]": 9
    "ottobre|ott [.]": 10
    "novembre|nov [.]": 11
    "dicembre|dic [.]": 12
  step:
    "prossim(o|a)|successiv(o|a)|che viene|ventur(o|a)": 1
    "scors(o|a)|passat(o|a)": -1
  nth:
    "ultim(o|a)": -1
  year_number:
    "[l] anno {step}|[il|lo] {step} anno":
    "quest anno": {step: 0}
  named_month:
    "[mese di] {month} del {year}|mese di {month}":
    "mese":
  stepped_month:
    "mese {step}|{step} mese":
    "questo mese": {step: 0}
  calendar_period:
    "{number:count} {time_unit:unit} e {period:rest}":
    "{number:count} {time_unit:unit} e mezz(o|a)": {half: true}
  from_today:
    "oggi": 0
    "domani|l indomani|il giorno (dopo|seguente)": 1
    "dopodomani|dopo domani": 2
    "ieri": -1
    "l altro ieri|ieri l altro|[l] altroieri|avantieri": -2
  day_of_week:
    "{weekday} {step}|{step} {weekday}":
    "quest(o|a) {weekday}": {step: 0}
  weeks_after:
    "{day} a otto": {weeks: 1}
  weekday_in_weeks:
    "{weekday} (tra|fra) {period}|(tra|fra) {period} [,] (di|il|la) {weekday}":
  day_of_month:
    "<named_weekday> {day_number:number} [di|del|/] {which_month:month}":
    "{weekday} [,] [il] {1..31:number}|(il|l|[il] giorno) {1..31:number}":
  month_first:
    "<named_weekday> {month} [/] {day_number:number} [[,] {year}]":
  bare_day_of_month:
    "il {ordinal:number}|(del|dal|al|dall|all) [giorno] {day_number:number}":
  date_in_numbers:
    "<named_weekday> {1..31:first}(/|-|.){1..31:second}(/|-|.){year}":
    "<named_weekday> {1..31:first}/{1..12:second}/{short_year:year}":
    "(il|l|{weekday}) {1..31:first}(/|-){1..31:second}|{1..31:first}/{minute:second}":
  bare_date_in_numbers:
    "{1..31:first}/{1..31:second}":
  nth_of_month:
    "{nth} ({weekday}|giorno) (di|del) {which_month:month}":
    "(fine|ultimo) [di|del] {which_month:month}": {nth: -1}
    "inizio [di|del] {which_month:month}": {nth: 1}
  feast_day:
    "(quest(o|a)|prossim(o|a)) {feast}|{feast} (prossim(o|a)|del {year})":
  latest_feast:
    "{feast} scors(o|a)|scors(o|a) {feast}":
  counted_days:
    "(tra|fra|in) {period}|{period} da oggi": {way: 1}
    "{period} fa": {way: -1}
    "({period}|giorno) dopo {any_day:day}": {way: 1}
    "({period}|giorno) prima (di|del|della|dell) {any_day:day}": {way: -1}
  weekday_beside:
    "{weekday} dopo {any_day:day}": {way: 1}
    "{weekday} prima (di|del|della|dell) {any_day:day}": {way: -1}
  whole_unit:
    "{time_unit:unit} {step}|{step} {time_unit:unit}|quest[o|a] {time_unit:unit}":
    "[{step}|questo] <weekend>|<weekend> {step}": {unit: weekend}
  days_from_today:
    "(i|nei) prossimi {period}|(le|nelle) prossime {period}":
    "(gli|negli) ultimi {period}": {way: -1}
  days_between:
    "(da|dal|dall) {day:first} [fino] (a|ad|al|all) {any_day:last}":
    "(dal|dall) {day_number:number} (al|all) {day:last}":
  same_day:
    "{day:first} (di|della) {day:second}":
  after_article:
    "(il|lo|la|l|il giorno [di]) {day}": {takes_a_weekday: false}
  weekday_or_every:
    "(il|la) {weekday}":
  weekday_range:
    "sabati": {first: 5}
    "domeniche": {first: 6}
    "[dal|dalla|da] {weekday:first} (al|alla|a|-) {weekday:last}":
    "giorni (feriali|lavorativi|infrasettimanali|di scuola)|in settimana|durante la settimana": {first: 0, last: 4}
    "(i|nei) <weekend>": {first: 5, last: 6}
  some_weekdays:
    "giorno (feriale|lavorativo)": {first: 0, last: 4}
    "<weekend>": {first: 5, last: 6}
  weekday_list:
    "{weekdays:first} [,] (e [il|la|i|le|di|ogni]|il|la) {weekdays:rest}":
  every_week_on:
    "(<every>|i|le|nei) {weekdays}|(il|la|di) {several_weekdays:weekdays}":
    "ogni {2..9:interval} {weekdays}":
    "(un|una) {weekdays} sì e (uno|una) no|a {weekdays} altern(i|e)": {interval: 2}
  every_nth_weekday:
    "ogni {nth} {weekday}":
  every_month_on:
    "ogni ({nth}|{1..31:nth}) [{weekday}|giorno] del mese":
    "[il|l|la] [giorno] ({nth}|{1..31:nth}) [{weekday}|giorno] di ogni mese":
    "ogni fine [del] mese|alla fine di ogni mese": {nth: -1}
  every_unit:
    "<every> {time_unit:unit}|ogni {2..999:interval} {time_unit:unit}|una volta (al|alla|all|a) {time_unit:unit}":
    "quotidianamente|quotidian(o|a)|giornalier(o|a)|giornalmente": {unit: day}
    "a giorni alterni|un giorno sì e uno no": {unit: day, interval: 2}
    "settimanal(e|mente)": {unit: week}
    "mensil(e|mente)": {unit: month}
    "annual(e|mente)": {unit: year}
  every_duration:
    "ogni {duration}":
  at_time:
    "(a|ad|alla|nel|entro) {day}|(a|ad|in|nel) {month_span:day}":
    "{when} (del|della|dell) {day}":
  day_beside_time:
    "{when} [,] {bare_day:day}":
  every_year_on:
    "<every> {day}":
  starting_on:
    "[a partire] (da|dal|dalla|dall) {day} [in poi]|a partire {bare_day:day}":
  ending_on:
    "fino (a|ad|al|alla|all) {day} [compreso|incluso]|fino {bare_day:day}":
  lasting:
    "{when} per {period}":
  without_weekdays:
    "{when} [,] (tranne|eccetto|escluso|esclusa|salvo|ma non) [il|la|i|le|di|nel] {weekdays}":
