# Days, spans of days and recurrences. It is model-written.
version: 1
macros:
  named_weekday: "[{weekday} [,] [el]] [día]"
  weekend: "(fin de semana|finde)"
  every: "(cada|todos los|todas las)"
rules:
  weekday:
    "lunes": 0
    "martes": 1
    "miércoles": 2
    "jueves": 3
    "viernes": 4
    "sábado": 5
    "domingo": 6
  month:
    "enero|ene [.]": 1
    "febrero|feb [.]": 2
    "marzo": 3
    "abril|abr [.]": 4
    "mayo": 5
    "junio|jun [.]": 6
    "julio|jul [.]": 7
    "agosto|ago [.]": 8
    "se[p]tiembre|sep[t] [.]": 9
    "octubre|oct [.]": 10
    "noviembre|nov [.]": 11
    "diciembre|dic [.]": 12
  step:
    "est(e|a)": 0
    "[est(e|a)] próxim(o|a)|siguiente|que (viene|entra)": 1
    "pasad(o|a)|anterior": -1
  nth:
    "último": -1
  year_number:
    "año {step}|{step} año":
  named_month:
    "[mes de] {month} (de|del) [año] {year}|mes de {month}":
    "mes":
  stepped_month:
    "mes {step}|{step} mes":
  calendar_period:
    "{number:count} {time_unit:unit} y {period:rest}":
    "[{number:count}] {time_unit:unit} y medi(o|a)": {half: true}
  from_today:
    "hoy [mismo]|[el] día de hoy": 0
    "mañana|[el] día de mañana|(el|al) (día siguiente|siguiente día|próximo día)": 1
    "pasado mañana": 2
    "ayer": -1
    "anteayer|antier|antes de ayer": -2
  day_of_week:
    "{step} {weekday}":
    "[este] {weekday} (próximo|que viene|siguiente)": {step: 1}
    "{weekday} pasado": {step: -1}
  weeks_after:
    "{day} en (ocho|8) [días]": {weeks: 1}
    "{day} en (quince|15) [días]": {weeks: 2}
  weekday_in_weeks:
    "{weekday} [de] (dentro de|en) {period}|(dentro de|en) {period} [,] el {weekday}":
  day_of_month:
    "<named_weekday> {day_number:number} [de|del|/] {which_month:month}":
    "{weekday} [,] [el] [día] {1..31:number}|(el|[el] día) {1..31:number}|[el] día {ordinal:number}":
  month_first:
    "<named_weekday> {month} [/] {day_number:number} [[,|de|del] {year}]":
  bare_day_of_month:
    "el {ordinal:number}|(del|al) [día] {day_number:number}":
  date_in_numbers:
    "<named_weekday> {1..31:first}(/|-|.){1..31:second}(/|-|.){year}":
    "<named_weekday> {1..31:first}/{1..12:second}/{short_year:year}":
    "(el|día|{weekday}) {1..31:first}(/|-){1..31:second}|{1..31:first}/{minute:second}":
    "<named_weekday> {1..31:first} del {1..12:second} [(de|del) {year}]":
  bare_date_in_numbers:
    "{1..31:first}/{1..31:second}":
  nth_of_month:
    "{nth} ({weekday}|día) (de|del) {which_month:month}":
    "(fin|final[es]) (de|del) {which_month:month}": {nth: -1}
    "(principio[s]|primeros|comienzo[s]) (de|del) {which_month:month}": {nth: 1}
  feast_day:
    "(est(e|a)|próxim(o|a)) {feast}|{feast} (de|del) {year}":
  latest_feast:
    "{feast} pasad(o|a)":
  counted_days:
    "(en|dentro de|de aquí a) {period}|{period} (más tarde|a partir de (hoy|ahora))": {way: 1}
    "hace {period}": {way: -1}
    "({period}|día) después (de|del) {any_day:day}": {way: 1}
    "({period} antes|día antes|víspera) (de|del) {any_day:day}": {way: -1}
  weekday_beside:
    "{weekday} (después (de|del)|siguiente (a|al)) {any_day:day}": {way: 1}
    "{weekday} (antes (de|del)|anterior (a|al)) {any_day:day}": {way: -1}
  whole_unit:
    "{time_unit:unit} (próxim(o|a)|siguiente|que (viene|entra))": {step: 1}
    "{time_unit:unit} (pasad(o|a)|anterior)": {step: -1}
    "{step} {time_unit:unit}":
    "[{step}] <weekend>|<weekend> {step}": {unit: weekend}
  days_from_today:
    "(los próximos|las próximas) {period}":
    "(los últimos|las últimas) {period}": {way: -1}
  days_between:
    "(de|del|desde) {day:first} (a|al|hasta) {any_day:last}|entre {day:first} y {any_day:last}":
    "del {day_number:number} al {day:last}":
  same_day:
    "{day:first} de {day:second}":
  after_article:
    "(el|la|el día [de]) {day}":
  weekday_range:
    "sábados": {first: 5}
    "domingos": {first: 6}
    "[de|del|desde el] {weekday:first} (a|al|hasta el|-) {weekday:last}":
    "entre semana|días (de [la] semana|entre semana|laborables|laborales|hábiles|de diario)": {first: 0, last: 4}
    "fines de semana|findes": {first: 5, last: 6}
  some_weekdays:
    "día (de semana|laborable|laboral|hábil)": {first: 0, last: 4}
    "<weekend>": {first: 5, last: 6}
  weekday_list:
    "{weekdays:first} [,] (y [el|los]|el|los) {weekdays:rest}":
  every_week_on:
    "(<every>|los) {weekdays}|(el|en) {several_weekdays:weekdays}":
    "cada {2..9:interval} {weekdays}":
    "un {weekdays} sí y otro no|[los] {weekdays} alternos": {interval: 2}
  every_nth_weekday:
    "cada {nth} {weekday}":
  every_month_on:
    "<every> [día[s]] ({nth}|{1..31:nth}) [{weekday}|día] (de|del) mes":
    "[el] [día] ({nth}|{1..31:nth}) [{weekday}|día] de (cada mes|todos los meses)":
    "cada fin de mes|(a|al) (fin|final[es]) de cada mes": {nth: -1}
  every_unit:
    "<every> {time_unit:unit}|cada {2..999:interval} {time_unit:unit}|una vez (al|a la|por) {time_unit:unit}":
    "a diario|diariamente|diari(o|a)": {unit: day}
    "un día sí y otro no": {unit: day, interval: 2}
    "semanal[mente]": {unit: week}
    "mensual[mente]": {unit: month}
    "anual[mente]": {unit: year}
  every_duration:
    "cada {duration}":
  at_time:
    "(en|a|al|durante) {day}|en [el] {month_span:day}":
    "{when} del {day}":
  day_beside_time:
    "{when} [,] {bare_day:day}":
  every_year_on:
    "<every> {day}":
  starting_on:
    "(a partir (de|del)|desde|empezando) {any_day:day}|a partir {bare_day:day}":
  ending_on:
    "hasta {any_day:day} [inclusive|incluido]":
  lasting:
    "{when} (durante|por) {period}":
  without_weekdays:
    "{when} [,] (excepto|menos|salvo|pero no) [el|los] {weekdays}":
