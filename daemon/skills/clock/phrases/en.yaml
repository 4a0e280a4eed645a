# These phrases are model-written.
version: 1
phrases:
  time:
    - "what time [is it|it is|do you have|have you got|do we have|will it be|would it be] | [what's|what is] (the|current|[the] (correct|right|local|present|actual|exact)) time [of day] |
      time (check|now|please) | what [does] the clock say[s] | how late [is it|it
      is]"
  bare_time: "time"
  time_there: "{place} time | time {place}"
  time_later: "what time (will it be|would it be|is it)"
  and_date: "[and] [the] (date|day) [and]"
  zone: "[what|which] time[ ]zone [am I in|are we in|is this]"
  here:
    - "here | locally | local time | where (I am|we are) | [in] (my|our|this) [current|local|home] (time
      [zone]|timezone|zone|location|city|town|area|country) | for (me|us)"
  also: "and | what about | how about"
  unknown_place: "in {name:unknown_place}"
  and_place: "and [in] {place:to_place}"
  to_place: "(in|to|into|for|at) {place:to_place}"
  other_place: "(and|of|from|than|to|into|with|compared (to|with)|versus|vs) {place:to_place}"
  at_place:
    - "<at> [{when}] {place}": {from_place: 1}
  at_named_place:
    - "<at> [{when}] (in|from) {place}": {from_place: 1}
  if_at_place:
    - "[if|when] (it's|it is|its) <at> [{when}] [in] {place}": {from_place: 1}
  if_at: "[if|when] (it's|it is|its) <at>"
  convert: "convert | what's | what is | what would | would be | be"
  difference:
    - "[time[[ ]zone]] difference [between] | (how many hours|how far) [of] (difference|ahead|behind|apart) [between]
      | [hours] (ahead|behind) | time offset"
  change_zone: "(change|set|switch) [the|my|our|this] [current] (time[ ]zone|clock|time) [from|to]"
  date:
    - "(what|which) (day|date|weekday|month) [of the (week|month)] [is it|it is|is this] [today] | [what's|what is] (the|today's|todays|s|current) [full] date [today] | [the] day of the (week|month) | (what's|what is) (today|the day
      [today])"
  year: "(what|which) year [is it|it is|are we in]"
  week: "(what|which) week [of the year] [is it|it is|are we in] | week number"
  when_is: "when [is|does|do|will|are]"
  falls: "fall[s] [on] | land[s] on | be [on] | will | come[s]"
  past: "was | were | did | since | (has it been|is it) since | ago (was|is)"
  is_it_today:
    - "(is (it|today)|today is|is (the|today's) date) [a] {day:guess} [or [a] {day:other_guess}] | (is (it
      [today]|today)|today is|is (the|today's) date) {bare_day:guess}"
  is_day: "(is|was|does) <day> [on|fall on] [a] {weekday:guess} [or [on] [a] {weekday:other_guess}]"
  how_long:
    - "how (long|much (time|longer)|many (hours|minutes|sleeps|nights|more (days|sleeps))) [is it|is there|are there] | countdown"
    - "how many [more] weeks [is it|are there]": {weeks: 1}
  how_many_days: "[how many|number of] days [is it|are there]"
  how_many_weekdays: "how many ({plural_weekday:weekday}|{weekday}) [are there]"
  how_far: "how (far [away|off]|many days away|soon) is"
  until: "until | till | til | to | before | to go (until|till|before)"
  left: "left | remain[ing] | to go"
  of_an_event:
    - "((what|which) (time|day|date)|when) (is|'s|was|does|do|did|will|are) [the|my|our|his|her|your] {name} [is|start|end|open|close]"
    - "(what|which) (time|day|date) (do|did|should|must|am|are) (I|we) (need|have to|leave|go[ing]|meet[ing]|due|supposed|meant)"
  place: "(in|at|for|of|over in) {place}"
  any_place: "{place}"
  any_other_place: "{place:to_place}"
  at: "[at] ({clock:time}|{bare_clock:time})"
  day_or_part: "{when}"
  day: "{day:date} | {bare_day:date}"
  days: "{day:date} | {month_span:date}"
  moment: "{when}"
  within:
    - "{day:within}"
