# Days, spans of days and recurrences. It is model-written.
version: 1
macros:
  named_weekday: "[{weekday} [,]]"
  in_year: "[[,|of|in] {year}]"
  every: "(every|each) [single]"
  through: "(to|through|thru|until|till|til|-)"
rules:
  weekday:
    "monday|mon [.]": 0
    "tuesday|tue[s] [.]": 1
    "wednesday|wed[s] [.]": 2
    "thursday|thu[r|rs] [.]": 3
    "friday|fri [.]": 4
    "saturday": 5
    "sunday": 6
  plural_weekday:
    "mondays": 0
    "tuesdays": 1
    "wednesdays": 2
    "thursdays": 3
    "fridays": 4
    "saturdays": 5
    "sundays": 6
  month:
    "january|jan [.]": 1
    "february|feb [.]": 2
    "march|mar [.]": 3
    "april|apr [.]": 4
    "may": 5
    "june|jun [.]": 6
    "july|jul [.]": 7
    "august|aug [.]": 8
    "september|sep[t] [.]": 9
    "october|oct [.]": 10
    "november|nov [.]": 11
    "december|dec [.]": 12
  step:
    "this [coming]|the (coming|current)|coming": 0
    "[the|this] next|the following": 1
    "[the|this] (last|past|previous)": -1
  nth:
    "last|final": -1
  year_number:
    "{16..21:century} ({minute:value}|{60..99:value})":
    "{step} year":
  named_month:
    "{month} (of|in) {year}":
    "the month of {month} <in_year>":
    "the month":
  stepped_month:
    "{step} month":
    "the month after next": {step: 2}
  calendar_period:
    "(a|an) {time_unit:unit} [[and] {period:rest}]":
    "{number:count} {time_unit:unit} and {period:rest}":
    "(a|{number:count}) {time_unit:unit} and a half": {half: true}
    "half a year": {unit: month, count: 6}
  from_today:
    "today[s]|this day": 0
    "tomorrow[s]|tommorow|tomorow|tmrw|tmr|[the] (next|following) day": 1
    "[the] day after tomorrow": 2
    "yesterday[s]": -1
    "[the] day before yesterday": -2
  day_of_week:
    "{step} ({weekday}|{plural_weekday:weekday})":
    "[the] {weekday} after next": {step: 2}
    "[the] {weekday} before last": {step: -2}
  counted_weekdays:
    "{1..52:count} ({weekday}|{plural_weekday:weekday}) (from (now|today)|later)": {way: 1}
    "{1..52:count} {plural_weekday:weekday} (ago|back [from (now|today)])": {way: -1}
  weekday_in_weeks:
    "{weekday} [,] (in {period} [[s] time]|{period} from now)":
    "(in {period} [[s] time]|{period} from now) [,] on [a|the] {weekday}":
  day_of_month:
    "<named_weekday> [the] {ordinal:number} [of] {which_month:month}":
    "<named_weekday> [the] {1..31:number} [of|/] {which_month:month}":
    "{weekday} [,] [the] {ordinal:number}|{weekday} [,] the {1..31:number}":
    "{which_month:month} on the {day_number:number}":
  month_first:
    "<named_weekday> {month} [the|/] {day_number:number} <in_year>":
  bare_day_of_month:
    "[the] {ordinal:number}|the {1..31:number}":
  date_in_numbers:
    "<named_weekday> {1..31:first}(/|-|.){1..31:second}(/|-|.){year}": {order: either}
    "<named_weekday> {1..31:first}/{1..31:second}/{short_year:year}": {order: either}
    "<named_weekday> ({1..12:first}/{17..31:second}|{13..31:first}/{minute:second})": {order: either}
  bare_date_in_numbers:
    "{1..31:first}/{1..31:second}": {order: either}
  nth_of_month:
    "[the] {nth} ({weekday}|day) (of|in) {which_month:month}":
    "[the] (end|last) of {which_month:month}": {nth: -1}
    "[the] (start|beginning) of {which_month:month}": {nth: 1}
  feast_day:
    "(this|next) {feast}|{feast} (of|in) {year}":
  latest_feast:
    "last {feast}":
  counted_days:
    "(in|after) {period} [[s] time|from now]|{period} (from now|later|hence)": {way: 1}
    "{period} (ago|back)": {way: -1}
    "[in] {period} (from|after) {any_day:day}|{period} on {day}": {way: 1}
    "{period} (before|ahead of|prior to) {any_day:day}": {way: -1}
    "[the] day after {any_day:day}": {way: 1}
    "[the] (day before|eve of) {any_day:day}": {way: -1}
  weekday_beside:
    "[the] {weekday} (after|following) {any_day:day}": {way: 1}
    "[the] {weekday} before {any_day:day}": {way: -1}
  whole_unit:
    "{step} {time_unit:unit}":
    "({step}|the) (weekend|week end)": {unit: weekend}
    "the (week|rest of the week)": {unit: week}
    "the {time_unit:unit} after next": {step: 2}
    "the weekend after next": {unit: weekend, step: 2}
  days_from_today:
    "[the] (next|coming) {period}":
    "[the] (last|past) {period}": {way: -1}
  days_between:
    "[from] {day:first} <through> {any_day:last}|between {day:first} and {any_day:last}":
    "[from] the {day_number:number} <through> {any_day:last}|between the {day_number:number} and {any_day:last}":
  same_day:
    "{day:first} (of|on) {day:second}|{day:second} {day:first}":
  weekday_range:
    "{plural_weekday:first}":
    "[from] ({weekday:first}|{plural_weekday:first}) <through> ({weekday:last}|{plural_weekday:last})":
    "[the] (week day[s]|weekday[s]|work days|workdays|working days|business days|school days)": {first: 0, last: 4}
    "[the] (weekends|week ends)": {first: 5, last: 6}
  some_weekdays:
    "work day|workday|working day|business day|school day": {first: 0, last: 4}
    "[the] (weekend|week end)": {first: 5, last: 6}
  weekday_list:
    "{weekdays:first} [,] (and|&) [on] {weekdays:rest}":
  every_week_on:
    "<every> {weekdays}":
    "<every> other {weekdays}|alternate {weekdays}": {interval: 2}
    "<every> {2..52:interval} {weekdays}":
  every_nth_weekday:
    "<every> {nth} {weekday}":
  every_month_on:
    "<every> {nth} [{weekday}|day] (of|in) (the|a|each|every) month":
    "[the] {nth} [{weekday}|day] [of|in] <every> month":
    "(<every> month|monthly) on the {nth} [{weekday}|day]":
    "[at] [the] end of <every> month": {nth: -1}
    "[at] [the] (start|beginning) of <every> month": {nth: 1}
  every_unit:
    "<every> [{1..999:interval}|{ordinal:interval}] {time_unit:unit}|once (a|an|per|every) {time_unit:unit}":
    "<every> other {time_unit:unit}": {interval: 2}
    "hourly": {unit: hour}
    "daily|everyday|all days|(seven|7) days a week|<every> day of the week|(all|whole) week": {unit: day}
    "weekly": {unit: week}
    "biweekly|bi weekly|fortnightly": {unit: fortnight}
    "monthly": {unit: month}
    "quarterly": {unit: month, interval: 3}
    "yearly|annual[ly]": {unit: year}
  every_duration:
    "<every> {duration}":
  at_time:
    "on {any_day:day}|(by|at|over|during|all) {day}|{day} s":
    "(in|during) {month_span:day}":
    "(on|at|during) {repeat}":
  every_year_on:
    "<every> {day}":
  starting_on:
    "((starting|beginning) [on|from|in]|from|as of) {any_day:day} [on|onward[s]]":
  ending_on:
    "(until|till|til|through|thru|up (to|until)|ending [on]) [and including] {any_day:day}":
  lasting:
    "{when} for {period}":
  without_weekdays:
    "{when} [,] (except|but [not]|apart from|other than|excluding|not) [on|for|at] {weekdays}":
