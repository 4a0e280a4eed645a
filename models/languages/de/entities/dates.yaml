# Days, spans of days and recurrences. It is model-written.
version: 1
macros:
  the: "(den|dem|der)"
  named_weekday: "[{weekday} [,] [<the>]]"
  every: "jede[n|s|m|r] [einzelne[n]]"
rules:
  weekday:
    "montag": 0
    "dienstag": 1
    "mittwoch": 2
    "donnerstag": 3
    "freitag": 4
    "samstag|sonnabend": 5
    "sonntag": 6
  plural_weekday:
    "montag(s|en)": 0
    "dienstag(s|en)": 1
    "mittwoch(s|en)": 2
    "donnerstag(s|en)": 3
    "freitag(s|en)": 4
    "samstag(s|en)|sonnabends": 5
    "sonntag(s|en)": 6
  month:
    "januar|jänner|jan [.]": 1
    "februar|feb [.]": 2
    "märz|maerz": 3
    "april|apr [.]": 4
    "mai": 5
    "juni": 6
    "juli": 7
    "august|aug [.]": 8
    "september|sep[t] [.]": 9
    "oktober|okt [.]": 10
    "november|nov [.]": 11
    "dezember|dez [.]": 12
  step:
    "diese[n|r|s|m]": 0
    "(nächst|naechst|kommend|folgend)e[n|r|s|m]": 1
    "übernächste[n|r|s|m]": 2
    "(letzt|vorig|vergangen)e[n|r|s|m]": -1
    "vorletzte[n|r|s|m]": -2
  nth:
    "letzte[n|r]": -1
  year_number:
    "{step} jahr[es]":
  named_month:
    "{month} (des jahres|im jahr[e]) {year}":
    "monat[s]":
  stepped_month:
    "{step} monat[s]":
  calendar_period:
    "{number:count} {time_unit:unit} und {period:rest}":
  from_today:
    "heute|[am] heutige[n|r|s] [tag]": 0
    "morgen|[am] morgige[n|r|s] [tag]|[am] (nächsten|folgenden) tag": 1
    "übermorgen": 2
    "gestern": -1
    "vorgestern": -2
  day_of_week:
    "{step} {weekday}":
  weekday_in_weeks:
    "{weekday} in {period}|in {period} [,] am {weekday}":
  day_of_month:
    "<named_weekday> {day_number:number} [des|im] {which_month:month}":
    "{weekday} [,] <the> {day_number:number}|am {ordinal:number}":
  month_first:
    "{month} {ordinal:number}|im {month} am {ordinal:number}":
  bare_day_of_month:
    "[<the>|zum] {ordinal:number}":
  date_in_numbers:
    "<named_weekday> {ordinal:first} {ordinal:second} [{year}]":
    "<named_weekday> {1..31:first}(/|-){1..12:second}(/|-){year}":
    "<named_weekday> {1..31:first}.{1..12:second}.{short_year:year}":
    "(am|<the>) {1..31:first}(.|/){1..12:second}":
  nth_of_month:
    "{nth} ({weekday}|tag) [des|im|in|vom] {which_month:month}":
    "(ende|letzten) [des|vom] {which_month:month}|monatsende|monatsletzten": {nth: -1}
    "anfang [des|vom] {which_month:month}|monatsanfang|monatsersten": {nth: 1}
  feast_day:
    "(diese|nächste)[s|n] {feast}":
  latest_feast:
    "letzte[s|n] {feast}":
  counted_days:
    "(in|nach) {period} [von heute an|ab heute]|{period} später": {way: 1}
    "vor {period}": {way: -1}
    "{period} nach {any_day:day}|tag nach {any_day:day}": {way: 1}
    "{period} vor {any_day:day}|tag vor {any_day:day}": {way: -1}
  counted_from_near_day:
    "{day} in {period}":
  weekday_beside:
    "{weekday} nach {any_day:day}": {way: 1}
    "{weekday} vor {any_day:day}": {way: -1}
  whole_unit:
    "{step} {time_unit:unit}":
    "[{step}] wochenende": {unit: weekend}
  days_from_today:
    "(die|den) (nächsten|kommenden) {period}":
    "(die|den) (letzten|vergangenen) {period}": {way: -1}
  days_between:
    "[von|vom] {day:first} bis [zum] {any_day:last}|zwischen {day:first} und {any_day:last}":
    "[vom] {ordinal:number} bis [zum] {any_day:last}":
  after_article:
    "(am|<the>|die|das|des) {day}":
  weekday_range:
    "{plural_weekday:first}":
    "[von] ({weekday:first}|{plural_weekday:first}) (bis|-) ({weekday:last}|{plural_weekday:last})":
    "(wochen|werk|arbeits|schul)tag(s|en)|unter der woche": {first: 0, last: 4}
    "[den] wochenenden|wochenends": {first: 5, last: 6}
  some_weekdays:
    "(wochen|werk|arbeits|schul)tag": {first: 0, last: 4}
    "wochenende": {first: 5, last: 6}
  weekday_list:
    "{weekdays:first} [,] (und|sowie) [am|jeden] {weekdays:rest}":
  every_week_on:
    "(<every>|immer [am]) {weekdays}":
  every_nth_weekday:
    "<every> {nth} {weekday}":
  every_month_on:
    "(<every>|immer am) {nth} [{weekday}|tag] (im|des|eines) monat[s]":
    "[am] {nth} [{weekday}|tag] [in] <every> monat[s]":
    "(<every> monat|monatlich) am {nth} [{weekday}|tag]":
    "<every> monatsersten": {nth: 1}
    "<every> monats(ende|letzten)|[am] ende jede(s|n) monats": {nth: -1}
  every_unit:
    "<every> [{ordinal:interval}] {time_unit:unit}|alle {2..999:interval} {time_unit:unit}":
    "einmal (am|im|pro|die|in der) {time_unit:unit}":
    "stündlich[e|en|er]": {unit: hour}
    "täglich[e|en|er]|alle tage": {unit: day}
    "wöchentlich[e|en|er]": {unit: week}
    "zweiwöchentlich|vierzehntägig|vierzehntäglich": {unit: fortnight}
    "monatlich[e|en|er]": {unit: month}
    "jährlich[e|en|er]": {unit: year}
  every_duration:
    "(<every>|alle) {duration}":
  at_time:
    "(an|zu|zum|in|im|übers) {day}|im {month_span:day}":
    "(an|am|immer) {repeat}":
  every_year_on:
    "<every> {day}":
  starting_on:
    "(ab|beginnend [mit]) {any_day:day}|von {any_day:day} an":
  ending_on:
    "bis [zu|zum|zur|einschließlich] {any_day:day}":
  lasting:
    "{when} (für {period}|{period} lang)":
  without_weekdays:
    "{when} [,] (außer|ausgenommen|aber nicht|nur nicht) [am|an] {weekdays}":
