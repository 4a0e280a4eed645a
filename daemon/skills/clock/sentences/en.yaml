version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  GetTime:
    data:
      - sentences:
          - "what time is it [now|right now]"
          - "(what's|what is|tell me) the [current] time"
          - "(do you have|have you got) the time"
      - metadata: {exact: true}
        sentences:
          - "(what time is it|(what's|what is|tell me) the [current] time) [now|right now] in {city:place} [now|right now]"
          - "what time will it be {when}"
          - "what time zone (am I in|are we in|is {known_place:place} [in])"
  ConvertTime:
    data:
      - metadata: {exact: true}
        sentences:
          - "(what's|what is|convert) {time_of_day:time} (in|to) {known_place:place}"
          - "(what's|what is|convert) {time_of_day:time} [in] {known_place:place} (in|to) {known_place:to_place}"
          - "(if|when) (it's|it is) {time_of_day:time} (here|in {known_place:place}) what time is it (here|in {city:to_place})"
          - "(what's|what is) the time difference (with|to|between here and) {known_place:place}"
          - "(what's|what is) the time difference between {known_place:place} and {known_place:to_place}"
  DaysUntil:
    data:
      - metadata: {exact: true}
        sentences: ["how (many (days|weeks|hours|sleeps)|long) [is it|are there|are left|left] (until|till|to|since) {when}"]
  GetDate:
    data:
      - sentences:
          - "(what's|what is|tell me) (the|today's) date [today]"
          - "what (day|date) [of the (week|month)] is (it [today]|today)"
      - metadata: {exact: true}
        sentences:
          - "what (day|date) [of the week] (is|was) [it] {when}"
          - "what (day|date) [of the week] (does|did|will) {when} fall on"
          - "(what's|what is|what was) the date {when}"
          - "(what (day|date) is it|(what's|what is) the date) in {known_place:place}"
          - "when is {when}"
          - "what (year|month|week) is it"
lists:
  when: {type: when}
  time_of_day: {type: time}
  known_place: {type: place}
  city: {wildcard: true}
