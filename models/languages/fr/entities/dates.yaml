# Days, spans of days and recurrences. It is model-written.
version: 1
macros:
  named_weekday: "[{weekday} [,] [le]]"
  weekend: "(week end|weekend)"
  every: "(chaque|tous les|toutes les)"
rules:
  weekday:
    "lundi|lun [.]": 0
    "mardi": 1
    "mercredi": 2
    "jeudi": 3
    "vendredi|ven [.]": 4
    "samedi": 5
    "dimanche|dim [.]": 6
  plural_weekday:
    "lundis": 0
    "mardis": 1
    "mercredis": 2
    "jeudis": 3
    "vendredis": 4
    "samedis": 5
    "dimanches": 6
  month:
    "janvier|jan[v] [.]": 1
    "février|fév[r] [.]": 2
    "mars": 3
    "avril|avr [.]": 4
    "mai": 5
    "juin": 6
    "juillet|juil [.]": 7
    "août": 8
    "septembre": 9
    "octobre|oct [.]": 10
    "novembre|nov [.]": 11
    "décembre|déc [.]": 12
  step:
    "prochain[e]|suivant[e]|qui vient|d après": 1
    "dernier|dernière|passé[e]|précédent[e]": -1
  nth:
    "dernier": -1
  year_number:
    "[l] (an|année) {step}":
    "cette année": {step: 0}
  named_month:
    "mois (de|d) {month} [{year}]|{month} prochain|{month} de {year}":
    "mois":
  stepped_month:
    "mois {step}|{step} mois":
    "ce mois [ci]": {step: 0}
  calendar_period:
    "{number:count} {time_unit:unit} et {period:rest}":
    "{number:count} {time_unit:unit} et demi[e]": {half: true}
  from_today:
    "aujourd hui|aujourdhui|ce jour": 0
    "demain|[le] lendemain|[le] jour suivant": 1
    "[le|l] après demain|[le] surlendemain": 2
    "hier": -1
    "avant hier": -2
  day_of_week:
    "[ce] {weekday} {step}|{step} {weekday}":
    "ce {weekday} [ci]": {step: 0}
  weeks_after:
    "{day} en (huit|8)": {weeks: 1}
    "{day} en (quinze|15)": {weeks: 2}
  weekday_in_weeks:
    "{weekday} dans {period}|dans {period} [,] le {weekday}":
  day_of_month:
    "<named_weekday> {day_number:number} [de|d|du] {which_month:month}":
    "{weekday} [,] [le] {day_number:number}|le {2..31:number}":
    "le 1[er]": {number: 1}
  month_first:
    "<named_weekday> {month} [/] {day_number:number} [[,] {year}]":
  bare_day_of_month:
    "[le] {ordinal:number}|(du|au) {day_number:number}":
  date_in_numbers:
    "<named_weekday> {1..31:first}(/|-|.){1..31:second}(/|-|.){year}":
    "<named_weekday> {1..31:first}/{1..12:second}/{short_year:year}":
    "(le|{weekday}) {1..31:first}(/|-|.){1..31:second}|{1..31:first}/{minute:second}":
  bare_date_in_numbers:
    "{1..31:first}/{1..31:second}":
  nth_of_month:
    "{nth} ({weekday}|jour) (de|d|du) {which_month:month}":
    "[à la|la|en] fin [de|d|du] {which_month:month}": {nth: -1}
    "[au] début [de|d|du] {which_month:month}": {nth: 1}
  feast_day:
    "{feast} prochain[e]|{feast} de {year}":
  latest_feast:
    "{feast} (dernier|dernière)":
  counted_days:
    "(dans|d ici) {period} [à partir d aujourd hui]|{period} plus tard": {way: 1}
    "il y a {period}": {way: -1}
    "{period} après {any_day:day}|(lendemain [de|d]|jour après) {any_day:day}": {way: 1}
    "{period} avant {any_day:day}|([la] veille (de|d|du)|jour avant) {any_day:day}": {way: -1}
  counted_from_near_day:
    "{day} dans {period}":
  weekday_beside:
    "{weekday} (après|suivant) {any_day:day}": {way: 1}
    "{weekday} (avant|précédant) {any_day:day}": {way: -1}
  whole_unit:
    "{time_unit:unit} {step}|{step} {time_unit:unit}|(cette|ce) {time_unit:unit} [ci]":
    "<weekend> {step}|{step} <weekend>|ce <weekend>": {unit: weekend}
  days_from_today:
    "les {period} (à venir|qui viennent)":
  days_ahead:
    "les {2..99:count} prochain[e]s {time_unit:unit}":
  days_between:
    "(de|d|du) {day:first} (à|au|jusqu (à|au)) {any_day:last}|entre {day:first} et {any_day:last}":
    "du {day_number:number} au {day:last}":
  same_day:
    "{day:first} de {day:second}":
  after_article:
    "(le|la|l) {day}": {takes_a_weekday: false}
  weekday_or_every:
    "le {weekday}":
  weekday_range:
    "{plural_weekday:first}":
    "[du|de] {weekday:first} (au|à|-) {weekday:last}":
    "en semaine|jours (de [la] semaine|ouvrés|ouvrables|de travail|d école)": {first: 0, last: 4}
    "week ends|weekends|le <weekend>": {first: 5, last: 6}
  some_weekdays:
    "jour (de semaine|ouvré|ouvrable|de travail|d école)": {first: 0, last: 4}
    "<weekend>": {first: 5, last: 6}
  weekday_list:
    "{weekdays:first} [,] (et [le|les|tous les]|le|les) {weekdays:rest}":
  every_week_on:
    "(<every>|les) {weekdays}|le {several_weekdays:weekdays}":
    "un {weekdays} sur {2..9:interval}|tous les {2..9:interval} {weekdays}":
  every_nth_weekday:
    "<every> {nth} ({weekday}|{plural_weekday:weekday})":
  every_month_on:
    "<every> ({nth}|{1..31:nth}) [{weekday}|{plural_weekday:weekday}|jour] du mois":
    "tous les premiers [{plural_weekday:weekday}] du mois": {nth: 1}
    "[le] ({nth}|{1..31:nth}) [{weekday}|jour] de (chaque|tous les) mois":
    "tous les derniers {plural_weekday:weekday} du mois|[à] (chaque fin de|la fin de chaque) mois": {nth: -1}
  every_unit:
    "<every> [{2..999:interval}] {time_unit:unit}|une fois par {time_unit:unit}":
    "(un|une) {time_unit:unit} sur {2..9:interval}":
    "quotidien[ne][ment]": {unit: day}
    "hebdomadaire[ment]": {unit: week}
    "mensuel[le][ment]": {unit: month}
    "annuel[le][ment]": {unit: year}
    "tous les quarts d heure": {unit: minute, interval: 15}
  every_duration:
    "<every> {duration}":
  at_time:
    "(à|au|d ici|pendant|toute) {day}|(en|au) {month_span:day}":
  every_year_on:
    "<every> {day}":
  starting_on:
    "(à (partir|compter) (de|d|du)|dès) {any_day:day}":
  ending_on:
    "jusqu (à|au|en) {any_day:day} [inclus]|jusqu {bare_day:day}":
  lasting:
    "{when} (pendant|pour|durant) {period}":
  without_weekdays:
    "{when} [,] (sauf|excepté|mais pas|à part|hormis) [le|les] {weekdays}":
