# How the parts of a time join in every language. A language's own rules give the words.
version: 1
rules:
  duration:
    "{one_unit:value}":
  amount_of_time:
    "{number:amount} {time_unit:unit}":
  added_lengths:
    "{one_unit:first} [,] {duration:rest}":
  with_next_unit:
    "{duration:first} {minute:count}":
    "{duration:first} {5..9:count}": {only: hour}
  calendar_period:
    "{number:count} {time_unit:unit} [{period:rest}]":
  on_the_clock:
    "{hour}:{minute}[:00]":
    "{named_hour:hour}":
  bare_on_the_clock:
    "{hour} [[.] {minute}]":
    "{run_together:hour}":
  whole_hour:
    "{hour:value}|{named_hour:value}":
  any_clock:
    "{clock:value}|{bare_clock:value}":
  year_number:
    "{1600..2199:value}":
  year_of_century:
    "{minute:value}":
  named_month:
    "{month} [[,] {year}]":
  day_of_week:
    "{weekday}":
  feast_day:
    "{feast} [{year}]":
  date_in_numbers:
    "{1600..2199:year}(-|/){1..12:first}(-|/){1..31:second}": {order: month}
  month_first:
    "{1600..2199:year}[-|/]{month}[-|/]{1..31:number}":
    "{1..31:number}(-|/){month}(-|/){year}":
  same_day:
    "{day:first} [,] {day:second}":
  nth:
    "{ordinal:value}":
  day_number:
    "{ordinal:value}|{1..31:value}":
  any_day:
    "{day:value}|{bare_day:value}":
  bare_day:
    "{month_span:value}":
  whole_month:
    "{which_month:month}":
  one_weekday:
    "{weekday}":
  weekdays:
    "{several_weekdays:value}":
  weekday_list:
    "{weekdays:first} [,] {weekdays:rest}":
  every_week_on:
    "{several_weekdays:weekdays}":
  at_time:
    "{clock}|{day}|{repeat}":
    "{when} {part}":
    "{part} {clock}":
  bare_time:
    "{bare_clock:clock}|{bare_day:day}|{part}":
    "{bare_clock:clock} [,] {when}":
    "{bare_clock:clock} {part}|{part} {bare_clock:clock}":
    "{when} [,] {bare_clock:clock}":
  hour_before_when:
    "{bare_clock:clock} [,] {when}":
  day_beside_time:
    "{bare_day:day} [,] {when}":
  listed_whens:
    "({when:first}|{bare_when:first}) , {times:rest}":
  joined_whens:
    "{when:first} [,] {when:second}":
