version: 1
phrases:
  noun: timer | count[ ]down
  nouns: timers | countdowns
  the: the | my | our | that | this
  onto: to | on | onto | of | for | from | off [of]
  set: set [up] [me] | create | make | put on | give me | get me | do [me|us] | add | begin | run | I need | I want | I'd like | I would like
  set_too: put | stick | pop | throw | chuck | bung | whack | on | get | going | running | up
  start: start | kick off
  new:
    - "[a|an|another|a second|a new|new|one more|<the>] [kitchen|cooking] (<noun>|<nouns>)"
    - "[a|an|another|a new|<the>] {name} <noun>"
    - give (me|us) a (shout|buzz|beep|nudge)
    - time (me | [<the>] {name})
  count: ["{2..99:count} <nouns> [each]"]
  named: ["[and] (called|named|labelled|labeled|call it|name it|label it) {text:name}", "for [<the>] {name}"]
  length: ["[for|of|by|to|in] [about|around|roughly|approximately|exactly|like|a|an] {duration:length} [each]", "for {number:length} [and]"]
  number: "[for] {number:length}"
  another: "[and] (another [one] | one [more] | the other [one] | a second one)"
  timer:
    - "[<onto>] [<the>] [current|running] <noun>"
    - {"[<onto>] [all [of]|both [of]] [<the>] <nouns> | (every|each) <noun>": {all: 1}}
  which:
    - "[<onto>] [<the>] {timers:name} [<noun>|<nouns>|one]"
    - "[<onto>] [<the>] {name} (<noun>|<nouns>)"
    - "[<onto>] [<the>] {duration:of} [{name}] <noun>"
    - "[<onto>] <the> {duration:of} one"
    - "[<onto>] [<the>] <noun> (for|of) ({duration:of}|[<the>] {timers:name})"
    - "[<onto>] <the> {ordinal:nth} <noun>"
    - {"[<onto>] <the> last <noun>": {nth: -1}}
  called: "[<onto>] [<the>] <noun> ((called|named) {text:name}|for [<the>] {name})"
  one:
    - "[just|only] [the] ({timers:name}|{ordinal:nth}|{duration:of}) [one]"
    - the one for {duration:of}
    - {"[the] last [one]": {nth: -1}}
  all: [{"[them] (all|both) [of them]": {all: 1}}]
  not_all: not (all|both) [of them]
  but: "[but] (but|except [for]|apart from|other than|not|keep|leave) [<the>] ({timers:kept} [<noun>|one]|{name:kept} (<noun>|one))"
  it: "[<onto>] (it|that)"
  cancel: cancel | stop | delete | remove | clear | end | kill | scrap | abort | dismiss | ditch | forget [about] | get rid of | off | (I|we) (don't|do not|no longer) need
  cancel_too: turn | switch | shut | any[ ]more
  pause: pause | hold | freeze | suspend | on (hold|pause)
  pause_too: put | for a (second|minute)
  resume: resume | continue | unpause | carry on [with] | keep going | going [again] | running again | back on
  resume_too: get | keep | put | turn
  again: again | [all] over [again] | back up
  restart: restart | reset | start (over|again)
  add: add [on] | put | give | stick | throw | tack
  extend: extend | increase | lengthen | prolong
  extend_too: make | I need | it needs | needs | on
  more: "[by|for] {more_time:length}"
  shorten: shorten | reduce | decrease | cut [down]
  take: take | remove | subtract | knock | shave | deduct
  shorten_too: off | away | make | down
  less: "{less_time:length}"
  change: change | update | switch | adjust | make | set (it|that)
  instead: "[no] [,] [no] [,] (I mean[t]|actually|instead|no)"
  to_length: "[to|for|at] ({duration:length}|{number:length})"
  change_too: instead | actually | no
  status: check [on] | status [of] | list | show [me] | what | which | how many | how's | how is | is there | are there | do (I|we) have | have (I|we) got | when (will|does|is) | is
  status_too: set | running | going | done | ready | end | finish | be | go off | up | active | any | yet
  left: how (long|much (time|longer)|many (minutes|seconds)) [is|are] [left|remaining|to go|until|till|before] | time [is] (left|remaining) | left | remaining | to go
  remaining: how (long|much time|much longer) [is] (left|remaining)
  new_of_length: "(a|an|another) {duration:length} [{name}|{timers:name}] <noun>"
