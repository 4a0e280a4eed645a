# These phrases are model-written.
version: 1
phrases:
  my: my | our | that | this
  answer: ["[for|at|say] {bare_when:when}", "[for] {times:when}"]
  to_when:
    - "[to|for] {when:when}"
    - {"[to|for] {bare_when:when}": {is_bare: 1}}
    - "[to|for] ({duration:delay}|{25..999:count})"
  shift:
    - "[by] {duration:later} later | (back|later) [by] {duration:later}"
    - "[by] {duration:earlier} (earlier|sooner) | (forward|earlier) [by] {duration:earlier}"
  by: by {duration:later}
  change: change | move | reschedule | postpone | delay | push | shift | update | bring | switch | reset | adjust | edit
  change_too: [just | back | the time (of|on), {forward | earlier: {is_earlier: 1}}]
  instead: instead
  correction: no | actually | sorry | wait | I mean[t] | (make|set|put) (it|that) [back]
  another: "[and] (another [one] | one more | also) | and [one] | too | as well"
  it: it | that [one] | this one
  of:
    - "[for|set for] {when:of}"
    - {"before ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"after ({when:of}|{bare_clock:clock})": {side: 1}}
  period: "[for] {period:period}"
  all: [{"[them] (all|both) [of them]": {all: 1}}]
  cancel: >-
    cancel | delete | remove | clear | stop | disable | deactivate | erase | scrap | dismiss | kill | unset | ditch | drop |
    forget [about] | get rid of | off | (I|we) (don't|do not|no longer) (need|want)
  cancel_too: turn | switch | shut | take | any[ ]more | any longer | if any | set | scheduled | I (have|set) | just | only
  skip: skip | pause | suspend
  status: >-
    what['s] | which | how many | when['s] | what time['s] | list | show | check [on] | read [out] | tell me [about] | review |
    confirm | (are|is) there | (do|did|have) (I|we|you) | any | is | are | let me know [about] | report | give me | provide
  status_too: >-
    set [up] | scheduled | active | on | upcoming | coming up | pending | due | (go|going) off | ring[ing] | will | time[s] |
    I've | you've | them | they | left | status | details | settings | timings | about | different
  first: next | first | earliest
  when: "{when:when} | {times:when}"
  noun: reminder
  not_forget: (don't|do not) let (me|us) forget | make sure (I|we) (remember|don't forget) | help me remember
  remind: >-
    [(don't|do not) forget to] remind [me|us] | be reminded | <not_forget>
  nudge: (alert|notify|ping|buzz|nudge) me | give me a (shout|buzz|beep|nudge)
  remind_with_task: <not_forget> {text:task} | <nudge> [{when:when}] (to|about|of|that) {text:task}
  remind_on: "<remind> {when:when}"
  remind_too: also
  remind_of_it: "remind (me|us) [again] (of|about) (it|this|that)"
  again: again
  set: set [up] [me] | create | add | make | put [in] | schedule | give me | I (need|want) | I'd like | I would like
  set_too: (on|in|to) (my|the) calendar | set
  new:
    - "[a|an|another|the|<my>] [new|repeating|recurring|event] <noun> [for {bare_when:when}]"
    - "(a|an|another) [new] ({when:when} [{name:task}]|{name:task}) <noun>"
  task:
    - (to|about|of) {text:task} | (that|because) (I|we) (need|have) to {text:task}
    - {"not to {text:task}": {opening: not to}}
    - "I (need|have|want) to {text:task} | I have {text:task}"
    - {"I {text:task}": {opening: I}}
    - {"the {text:task}": {opening: the}}
    - {"my {text:task}": {opening: my}}
  bare_task: "[,] : {text:task}"
  noun_task: (for|on|called|named|saying) {text:task}
  any_task: "{text:task}"
  for_when: for ({when:when}|{times:when})
  for_day: for ({day}|{bare_day:day})
  split_task:
    - {"(to|about|of) {text:task} {when:when} about {text:rest} [{when:when}]": {joint: about}}
    - {"(to|about|of) {text:task} {when:when} to {text:rest} [{when:when}]": {joint: to}}
    - {"(to|about|of) {text:task} {when:when} with {text:rest} [{when:when}]": {joint: with}}
    - {"(to|about|of) {text:task} {when:when} for {text:rest} [{when:when}]": {joint: for}}
    - {"(to|about|of) {text:task} {when:when} at {text:rest}": {joint: at}}
    - {"(to|about|of) {text:task} {when:when} in {text:rest}": {joint: in}}
    - (about|of) (the|<my>) {when:when} {text:task} [{when:when}]
    - (about|of) {when:when} {text:task} {when:when}
  clause:
    - "[{when:when}] [,] that {text:task}"
    - that {text:task} [is|are|starts] {when:when}
  that: that {text:task}
  lead: "{lead}"
  event: "{lead} [[the|<my>] {when:when}] {text:task}"
  pair: (to|about) {text:tasks} {when:times} | {when:times} (to|about) {text:tasks}
  more_pairs: "[,] and [then] [<remind>] ([to|about] {text:tasks} {when:times} | {when:times} [to|about] {text:tasks})"
  reminder:
    - {"[the|<my>] <noun>": {noun: 1}}
    - {"[all [of]|both [of]] [the|<my>] reminders | (every|each) <noun>": {noun: 1, all: 1}}
  which:
    - "[the|<my>] ({when:of} [{name:task}]|{part}|{reminders:task}|{name:task}) <noun> | (the|<my>) {bare_clock:clock} <noun>"
    - {"[all [of]] [the|<my>] ({when:of}|{part}|{name:task}) reminders": {all: 1}}
    - "[a|any|the|<my>] (<noun>|reminders) [set] (to|about|of|for|called) {text:task}"
    - "[the|<my>] [{name:task}] <noun> [set] ([for|from] {when:of}|(for|from) {bare_clock:clock})"
    - "[the|<my>] {ordinal:nth} <noun>"
    - {"[the|<my>] <first> <noun>": {nth: 1}}
    - {"[the|<my>] (last|latest) <noun>": {nth: -1}}
  no_reminder: (stop reminding|don't remind|do not remind|no need to remind) (me|us) [{when:of}] (to|about|of) {text:task}
  one:
    - "[just|only] [the] ({when:answered_of}|{bare_clock:clock}|{reminders:task}|{name:task}) [one]"
    - the one ([for] {when:answered_of}|(to|about|for) {text:task})
    - "[the] {ordinal:nth} [one]"
    - {"[the] (last|later|latest) [one]": {nth: -1}}
    - {"[the] (next|earlier|earliest) [one]": {nth: 1}}
  but: "[but] (but|except [for]|apart from|other than|keep|not (the|<my>)) [the|<my>] ([one] {when:kept_of}|{name:kept}) [<noun>|one]"
  numbered: "<noun> number {1..999999:number}"
