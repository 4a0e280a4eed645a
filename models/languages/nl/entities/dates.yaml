# Days, spans of days and recurrences. It is model-written.
version: 1
macros:
  named_weekday: "[{weekday} [,]]"
  every: "(elk[e]|ieder[e])"
  through: "(tot [en met|aan]|t/m|tm)"
rules:
  weekday:
    "maandag": 0
    "dinsdag": 1
    "woensdag": 2
    "donderdag": 3
    "vrijdag": 4
    "zaterdag": 5
    "zondag": 6
  plural_weekday:
    "[s] maandags|maandagen": 0
    "[s] dinsdags|dinsdagen": 1
    "[s] woensdags|woensdagen": 2
    "[s] donderdags|donderdagen": 3
    "[s] vrijdags|vrijdagen": 4
    "[s] zaterdags|zaterdagen": 5
    "[s] zondags|zondagen": 6
  month:
    "januari|jan [.]": 1
    "februari|feb [.]": 2
    "maart|mrt [.]": 3
    "april|apr [.]": 4
    "mei": 5
    "juni|jun [.]": 6
    "juli|jul [.]": 7
    "augustus|aug [.]": 8
    "september|sep[t] [.]": 9
    "oktober|okt [.]": 10
    "november|nov [.]": 11
    "december|dec [.]": 12
  step:
    "deze|dit": 0
    "volgend[e]|komend[e]|aanstaand[e]|aankomend[e]": 1
    "vorig[e]|afgelopen|verleden": -1
  nth:
    "laatste": -1
  year_number:
    "{step} jaar":
  named_month:
    "de maand":
  stepped_month:
    "[de] {step} maand":
  calendar_period:
    "{number:count} {time_unit:unit} en {period:rest}":
  from_today:
    "vandaag": 0
    "morgen|[de] volgende dag": 1
    "overmorgen": 2
    "gisteren": -1
    "eergisteren": -2
  day_of_week:
    "{step} {weekday}":
    "{weekday} aanstaande": {step: 1}
  weekday_in_weeks:
    "{weekday} over {period}|over {period} [,] op {weekday}":
  day_of_month:
    "<named_weekday> [de] {day_number:number} [van] {which_month:month}":
    "{weekday} [,] de {day_number:number}":
  month_first:
    "<named_weekday> {month} [de] {day_number:number} [[,] {year}]":
  bare_day_of_month:
    "[de] {ordinal:number}":
  date_in_numbers:
    "<named_weekday> {1..31:first}(/|-|.){1..31:second}(/|-|.){year}":
    "<named_weekday> {1..31:first}(/|-){1..12:second}(/|-){short_year:year}":
    "{weekday} {1..31:first}(/|-){1..12:second}|{1..31:first}/{minute:second}":
  bare_date_in_numbers:
    "{1..31:first}(/|-){1..12:second}":
  nth_of_month:
    "[de] {nth} ({weekday}|dag) (van|in) {which_month:month}":
    "[aan] [het] eind[e] [van] {which_month:month}": {nth: -1}
    "[aan] [het] begin [van] {which_month:month}": {nth: 1}
  feast_day:
    "(deze|komende|volgende) {feast}":
  latest_feast:
    "(vorige|afgelopen) {feast}":
  counted_days:
    "(over|na|binnen) {period}|{period} (later|vanaf (nu|vandaag))": {way: 1}
    "{period} geleden": {way: -1}
    "({period}|de dag) na {any_day:day}": {way: 1}
    "({period}|de dag) voor {any_day:day}": {way: -1}
  counted_from_near_day:
    "{day} over {period}":
  weekday_beside:
    "[de] {weekday} na {any_day:day}": {way: 1}
    "de {weekday} voor {any_day:day}": {way: -1}
  whole_unit:
    "[de|het] {step} {time_unit:unit}":
    "({step}|het) weekend[e]": {unit: weekend}
  days_from_today:
    "de (komende|volgende) {period}":
    "de (afgelopen|laatste) {period}": {way: -1}
  days_between:
    "[van|vanaf] {day:first} <through> {any_day:last}|tussen {day:first} en {any_day:last}":
    "van [de] {day_number:number} <through> {day:last}":
  same_day:
    "{day:first} (van|op) {day:second}":
  weekday_range:
    "{plural_weekday:first}":
    "[van] {weekday:first} (<through>|-) {weekday:last}":
    "doordeweeks|door de week|doordeweekse dagen|(werk|week|school)dagen": {first: 0, last: 4}
    "[de] (weekenden|weekends)": {first: 5, last: 6}
  some_weekdays:
    "(werk|week|school)dag|doordeweekse dag": {first: 0, last: 4}
    "[het] weekend": {first: 5, last: 6}
  weekday_list:
    "{weekdays:first} [,] en [op|<every>] {weekdays:rest}":
  every_week_on:
    "<every> {weekdays}|altijd op {weekdays}":
    "om de {weekdays}": {interval: 2}
  every_nth_weekday:
    "<every> {nth} {weekday}":
  every_month_on:
    "<every> {nth} [{weekday}|dag] van de maand":
    "[de] {nth} [{weekday}|dag] van <every> maand":
  every_unit:
    "<every> [{2..999:interval}|{ordinal:interval}] {time_unit:unit}|om de {2..999:interval} {time_unit:unit}":
    "(een keer|eens|eenmaal) per {time_unit:unit}":
    "om het uur": {unit: hour}
    "dagelijks[e]|alle dagen": {unit: day}
    "om de [andere] dag": {unit: day, interval: 2}
    "wekelijks[e]": {unit: week}
    "tweewekelijks[e]|om de [andere] week": {unit: fortnight}
    "maandelijks[e]": {unit: month}
    "jaarlijks[e]": {unit: year}
  every_duration:
    "(<every>|om de|om het) {duration}":
  at_time:
    "op {any_day:day}|(met|in|tijdens) {day}|in {month_span:day}":
    "(op|in) {repeat}":
  every_year_on:
    "<every> {day}":
  starting_on:
    "(vanaf|met ingang van) {any_day:day}":
  ending_on:
    "<through> {any_day:day}":
  lasting:
    "{when} ((voor|gedurende) {period}|{period} lang)":
  without_weekdays:
    "{when} [,] (behalve|maar niet|uitgezonderd) [op|in] {weekdays}":
