# Times of day, and how the parts of a time join. It is model-written.
version: 1
macros:
  roughly: "(ongeveer|circa|precies|stipt)"
  correction: "[,] (nee|sorry|[nee] [,] (ik bedoel|[toch] liever|doe maar)) [,]"
rules:
  article_hour:
    "een": 1
  minute:
    "nul {1..9:value}":
  exact_hour:
    "middernacht": 0
    "het middaguur": 12
  on_the_clock:
    "{whole_hour:hour} (uur|u)":
    "{whole_hour:hour} (uur|u) ({2..59:minute}|{minute})":
    "{hour}(.|:){minute} (uur|u)":
    "{clock:hour} (precies|stipt)":
    "kwart (over|na) {whole_hour:hour} [uur]": {minute: 15}
    "kwart voor {whole_hour:hour} [uur]": {minute: -15}
    "{half_hour:hour}":
    "{1..29:minute} (over|na) ({whole_hour:hour} [uur]|{half_hour:hour})":
    "{1..29:minute} voor ({whole_hour:hour} [uur]|{half_hour:hour})": {way: -1}
  half_before:
    "half {whole_hour:hour}":
  off_the_clock:
    "{duration} voor {any_clock:clock}": {way: -1}
    "{duration} (na|over) {any_clock:clock}": {way: 1}
  part_of_day:
    "ochtend|voormiddag|vroeg": {name: morning}
    "middag|namiddag": {name: afternoon}
    "avond": {name: evening}
    "nacht": {name: night, hours: [21, 30]}
  at_time:
    "(om|rond|tegen|omstreeks|<roughly> om|om <roughly>|om een uur of) {any_clock:clock}":
    "(<roughly>|te) {clock}":
    "in de {part}":
    "s ochtends|s morgens|sochtends|smorgens|in de morgen": {part_name: morning}
    "s middags|smiddags|s namiddags": {part_name: afternoon}
    "tussen de middag": {part_name: lunchtime}
    "s avonds|savonds": {part_name: evening}
    "s nachts|snachts": {part_name: night}
    "(van|deze) {part}": {from_now: 0}
    "vanmorgen|deze morgen": {from_now: 0, part_name: morning}
    "morgenvroeg": {from_now: 1, part_name: morning}
    "gister {part}": {from_now: -1}
    "<every> {part}": {every: day}
    "<every> morgen": {every: day, part_name: morning}
    "{when} [,] (voor|op) {clock}":
  weekday_and_part:
    "[op] {weekday_morning:weekday}": {name: morning}
  weekday_morning:
    "maandagmorgen": 0
    "dinsdagmorgen": 1
    "woensdagmorgen": 2
    "donderdagmorgen": 3
    "vrijdagmorgen": 4
    "zaterdagmorgen": 5
    "zondagmorgen": 6
  after_delay:
    "(over|na|binnen|in) [<roughly>] {duration}":
    "{duration} (later|vanaf nu)":
  joined_whens:
    "{when:first} voor {when:second}":
  listed_whens:
    "({when:first}|{bare_when:first}) [,] en [dan|[nog] een [voor|op]|voor|op] ({when:rest}|{bare_when:rest})":
  corrected_when:
    "{when:first} <correction> ({when:second}|{bare_when:second})":
  time_piece:
    "na|half|kwart|kwartier|volgend[e]|komend[e]|aanstaande|vorig[e]|afgelopen|laatste|elk[e]|ieder[e]|tot|vanaf": true
    "eerder|later|geleden|ervoor|erna|tevoren|behalve|sinds|middernacht|orthodox[e]": true
    "seconde[n]|minuut|minuten|uur|uren|dag[en]|week|weken|maand[en]|jaar": true
