# These phrases are model-written.
version: 1
phrases:
  book: "(calendar[s]|calender|calander|schedule|agenda|diary|planner|timetable)"
  calendar:
    - "[family|shared] <book> | {calendars:calendar}[ s] <book>"
  events: "event[s] | appointment[s] | meeting[s] | plans | engagements | commitments | activities | items | things | [the] plan for"
  read: >-
    read [out|back] | check | list | show[ing] | (pull|bring) up | open | go (through|over) | run [me|us] through | [a] (rundown|summary|overview) |
    how many | when | what time | let's hear | remind me | look[s] like | [the] (details|information) | detailed | provide | brief me |
    (can|could) (I|you) | am | busy | interesting | special | important | with | else | exist[s] | in store
  anything: "anything | something | everything | what [else] (do|did|have|'ve) (I|we) (have|got) [to do] | what (I|we) (have|have got|'ve got) [to do]"
  on: >-
    (what's|what [else] is|what was|is there anything|anything|what (do|did) (I|we) have|what have (I|we) got) (on|happening|going on) |
    what (are|were) we (doing|up to) | what (am|was) I [supposed to be|meant to be] (doing|up to) | who am I (meeting|seeing) | where (am I|do I have to|do I need to) [supposed to] be |
    (what does|how does|how's|how is|what's) (my|our) [day] (look[ing] [like]|like) |
    (what|how) (does|will|is) <when> look[ing] [like] | (tell|talk) me (about|through) (my|our) day
  free: "(am I|are we) (free|busy|available|booked|doing anything) | how busy (am I|are we|is) | [is] (free|clear|empty|open) | free time"
  planned: "[still] on | planned | scheduled | booked | lined up | arranged | going on | happening | due | down | noted | set"
  when: "{when} | [the] {bare_day:days} | [the month of] {month_span:days} | (in|for) the next {duration:within}"
  whole: "[the] (rest|remainder) of [the day] | remaining | later [on] | the day | am | so far"
  hour: "({clock:after}|{bare_clock:after})"
  until_hour: "({clock:before}|{bare_clock:before})"
  hours: "after <hour> | before <until_hour> | [between|from] <hour> (and|to|until|till) <until_hour>"
  past: "was | were | did | had | last time"
  next: "next [thing|up] | up next"
  first: "(what's|what is) first | first [thing] | earliest"
  last: "last [thing] | final"
  upcoming: "(what does|how does|how's|how is|what's) (my|our|the) week [ahead] (look[ing] [like]|like) | upcoming | coming up"
  also: "and | what about | how about"
  when_is: >-
    when (is|'s|are|does|do|was|were|did|will) | (what|which) (time|day[s]|date|night|evening) [of the week] (is|'s|are|does|do|was|did) |
    when (am I|are we) | what time | (what|which) day |
    (when|what time) (do|should|must) (I|we) [need to|have to] (be (at|there for)|go to|leave for) | [the] (time|date) (of|for)
  how_long: "(how long|how many (days|sleeps|weeks)) [is it] [left] (until|till|to|before)"
  remind: "[remind (me|us)] (when|what time|what day) [the|my|our] {label:title} [{event_noun:noun}] (is|are|starts)"
  where: "where (is|'s|are|was)"
  is_there: "which | (is|are|was) [there|it] | (do|does|did|have) (I|we|the kids) (have|got) | (if|whether) (I|we) have | (if|whether) there is | does <book> (have|include) | (search|check|look in) (my|the|our) <book> for"
  own: "my | our | (I|we) (have|got)"
  verb: "[(is|are|start[s]|begin[s]|take[s] place|happen[s]|be|fall[s]|go[es] out|collected|come[s]|arriv(e|es|ing)|coming)]"
  event:
    - "[an] event (called|named) {title}"
    - "({label:title}|{title}) [{event_noun:noun}] <verb>"
    - "{event_noun:noun} (with|at|for) {title} | (I|we) (see|meet|go to|put out|take out|leave for|pick up) {title}"
    - "(am I|are we) (seeing|meeting|going [to|on]|having) {title}"
  end: "end[s] | finish[es] | over | until"
  it: "it [start] | that [start]"
