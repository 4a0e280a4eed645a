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
  another: "[and] (another [one|<noun>] | one more [<noun>] | also) | and [one] | too | as well"
  it: it | that [one] | this one
  of:
    - "[for|set for] {when:of}"
    - {"before ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"after ({when:of}|{bare_clock:clock})": {side: 1}}
  period: "[for] [the next|the coming] {period:period}"
  all: [{"[them] (all|both) [of them]": {all: 1}}]
  cancel:
    - >-
      cancel | delete | remove | clear | stop | erase | scrap | dismiss | kill | unset | ditch | drop | forget [about] |
      get rid of | (I|we) (don't|do not|no longer|won't|will not) (need|want)
    - {"off | disable | deactivate | pause | suspend | silence | mute | on hold | hold": {keeps: 1}}
  cancel_too: >-
    turn | switch | shut | take | put | leave | keep | knock | flick | any[ ]more | any longer | if any | set | scheduled |
    I (have|set) | just | only | temporarily | for (now|the time being|the moment) | until (further notice|I say [so]|I
    (turn|switch|put) (it|them) [back] on [again]) | (going|to go) off | ringing | sounding | to ring | at all | have
    (it|them) | saved
  skip: skip
  status: >-
    what['s] | which | how many | when['s] | what time['s] | list | show | check [on] | read [out] | tell me [about] | review |
    confirm | (are|is) there | (do|did|have) (I|we|you) | any | is | are | let me know [about] | report | give me | provide
  status_too: >-
    set [up] | scheduled | active | on | upcoming | coming up | pending | due | (go|going) off | ring[ing] | will | time[s] |
    I've | you've | them | they | left | status | details | settings | timings | about | different
  first: next | first | earliest
  when: ["[for] {when:when}", "[one] [for] {times:when}"]
  noun: alarm [clock] | wake[ ]up (call|alarm)
  nouns: alarms | wake[ ]up (calls|alarms)
  set: >-
    start | turn on | activate | set [up] [me] | create | add | make | put [on] | schedule | program | place | give me | get
    me | I (need|want) | I'd like | I would like | do (me|us)
  set_too: >-
    sound | tone | to (go off|ring|sound) | [that] goes off | on | up | (instead of|rather than|not) <bell> | playing | come
    on
  wake: "[to] (wake (me|us|everyone|the kids) [up] | get (me|us) (up|out of bed)) | (I|we) (need|have|want|got|'ve got|have got) to (get|wake|be) up | I (want|need) (waking|to be woken) [up] | wake up"
  change_of_day: [{"(make|set) [the|<my>] {day:of_day} s <noun> | make (the|<my>) <noun>": {change: 1}}]
  but_not: "[but] not"
  alert: (alert|notify|ping|buzz) me
  new:
    - "[a|an|another|<my>] [new|repeating|recurring] ([{name}] <noun>|[{2..9:how_many}] <nouns>)"
    - {"the [{name}] <noun>": {is_definite: 1}}
  new_at:
    - "[a|an|another|the|<my>] [new] [{name}] <noun> [for|to] {bare_when:when} | [a|an|another|the|<my>] [{name}] <noun> to {when:when}"
    - "[a|an|another] [new] {when:when} [{name}] <noun> | (a|an|another) {bare_when:when} [{name}] <noun>"
    - "(a|an) {duration:delay} <noun>"
    - {"wake (me|us) [up] [for] {bare_when:when}": {wake: 1}}
  delay: "[for] {duration:delay}"
  named: ["[and] (called|named|label[l]ed|titled|(call|name|label) it) [as] {text:name}", "for [the|<my>] {name}"]
  purpose: to (remind me to|go to|take|get|call|start|leave for) [the|<my>] {name}
  reason: >-
    [because|as] (it's|it is) (a [bank|public] holiday|my day off|half term|the (holidays|weekend)) [so] |
    [because|as] (I'm|I am|we're|we are|the kids are) <away> [{when:of}] [so] | [because] (there's|there is) no (school|work) [{when:of}] [so] | for (the holidays|half term)
  alarm:
    - {"[<my>] [current] <noun>": {noun: 1}}
    - {"the [current] <noun>": {noun: 1, is_definite: 1}}
    - {"[all [of]|both [of]] [the|<my>] <nouns> | (every|each) <noun>": {noun: 1, all: 1}}
  which:
    - {"[the|<my>] {when:of} <noun>": {is_its_name: 1}}
    - "[<my>] ({when:of} {name}|{part}|{alarms:name}|{name}) <noun> | (the|<my>) {bare_clock:clock} <noun>"
    - {"the ({when:of} {name}|{part}|{alarms:name}|{name}) <noun>": {is_definite: 1}}
    - {"[all [of]|both [of]] [the|<my>] ({when:of}|{part}|{name}) <nouns>": {all: 1}}
    - "[the|<my>] [{name}] <noun> [set] ([for|from] {when:of}|(for|from) {bare_clock:clock})"
    - "[the|<my>] <noun> ((called|named) {text:name}|for [the|<my>] ({alarms:name}|{name}))"
    - "[the|<my>] {ordinal:nth} [scheduled] <noun>"
    - {"[the|<my>] <first> [scheduled] <noun>": {nth: 1}}
    - {"[the|<my>] (last|latest) <noun>": {nth: -1}}
    - {"[the|<my>] weekend (<noun>|<nouns>)": {on_weekends: 1}}
  mine: <my> ({clock}|{bare_clock:clock}) [one] | the ({clock}|{bare_clock:clock}|{alarms:name}) one
  no_alarm:
    - {"(don't|do not|no need to|you don't (need|have) to) wake (me|us) [up] | no [more|need for [the|an|<my>]] (<noun>|<nouns>) | let (me|us) (sleep [in]|lie in|have a lie in)": {all: 1}}
    - {"(I|we) (don't|do not|won't) (want|need) (any <nouns>|an <noun>|waking [up]|to be woken [up]) | (don't|do not) (ring|sound) [any|my|the] (<noun>|<nouns>)": {all: 1}}
  one:
    - "[just|only] [the] ({when:answered_of}|{bare_clock:clock}|{alarms:name}|{name}) [one] | the one [for] {when:answered_of}"
    - "[the] {ordinal:nth} [one]"
    - {"[the] (last|later|latest) [one]": {nth: -1}}
    - {"[the] (next|earlier|earliest) [one]": {nth: 1}}
  but: "[but] (but|except [for]|apart from|other than|keep|not (the|<my>)) [the|<my>] ([one] {when:kept_of}|{bare_clock:kept_clock}|{name:kept}) [<noun>|one]"
  status_of_waking: (when|what time) (am I|are we|do (I|we) have to|will you|are you) (getting up|waking up|get up|wake up|wake me [up]|waking me [up])
  numbered: "<noun> number {1..999999:number}"
  them: [{"them | those | these": {all: 1}}]
  back_on: >-
    back on | on again | re[ ]enable | re[ ]activate | resume | unpause | unmute | reinstate | (switch|turn|put) back | un[ ]skip | back
  switch_on: "on | enable | activate"
  on_too: >-
    turn | switch | put | get | flick | pop | set | back | again | after all | (I|we) [do] (need|want) | go | can go |
    working | going
  wake_again: "(start|restart) [the|<my>] <nouns> again | (start|carry on) waking (me|us) [up] [again] | wake (me|us) [up] (again|as usual|as normal|after all)"
  is_off: "[turned|switched] off | disabled | on or off | still on"
  awake: >-
    [I'm|I am|we're|we are] (already|wide) (up|awake) | (I'm|I am|we're|we are) [all] (up|awake|out of bed|getting up|up and
    about) [already|early] | (I've|I have|we've|we have) [already] (woken|got|gotten) up | (I|we) [already] (woke|got) up
    [early|already] | (cancel|stop|end|turn off|no more) [the] snooz(e|ing) | (don't|do not) ring again | (I'm|I am|we're|we
    are) (getting (out of bed|dressed)|on (my|our) feet|up and (at it|dressed|moving)) | getting up | (I'll|I
    will) get up
  awake_too: yes | yeah | okay | ok | alright | all right | already | (it's|it is|that's) (fine|okay|ok|alright|enough) | fine | enough | I heard you | [you can] stop [ringing|it] | [so] (no need for|(I|we) (don't|do not) need|[you can] (cancel|skip|stop|turn off)) (the|<my>) <noun>
  radio: "[the|a|some|my] radio [station]"
  bell: "[the|a] [normal|usual|ordinary|regular|old] (ring|ringing|beep[s]|beeping|bleeping|buzzer|buzzing|bell|tone|noise) | the (normal|usual|ordinary|regular|old) (sound|alarm [sound])"
  music: "[some|my] (music|songs) | a song"
  sound:
    - {"(with|to|using|by [playing]|[that|which|to] play[s|ing]) <radio> [on|playing] [(instead of|not|rather than) <bell>]": {is_radio: 1}}
    - {"(with|to|using|by [playing]|[that|which|to] play[s|ing]) <bell>": {is_ring: 1}}
    - "(with|to|using|by [playing]|[that|which|to] play[s|ing]) (<music>|{stations:station}|[the station] {label:station} (radio|FM) | radio {label:station} | {label:station} on the radio)"
    - "with [the] {label:station}"
    - ", {stations:station}"
  sound_of_it:
    - {"(use|to|be|have) <radio> [as|for] | (a|my) radio alarm [clock] | <radio> to wake (me|us) [up] | (I'd|I would) (rather|prefer to) (wake up to|have) <radio> | (wake|waking) [up] (to|with) <radio> | <radio> instead of <bell>": {is_radio: 1}}
    - {"([back] to|play|use|be) <bell>": {is_ring: 1}}
    - "([back] to|play|use|be) {stations:station}"
    - "{stations:station} (as|for|to wake (me|us) [up]|(instead of|rather than|not) <bell>)"
    - "((could|can) (that|it) (be|play)|make (that|it) [play]|have it play|(I'd|I would) rather (have|wake up to)) {stations:station}"
    - {"((could|can) (that|it) (be|play)|make (that|it) [play]|have it play) <radio> | <radio> (as|for)": {"is_radio": 1}}
  away: (off [work|school]|away|on (holiday|vacation|leave|half term)|not (working|going in|going to work)|having a lie in|sleeping in|sick|ill)
  keep: [{"[but|and|just] ((keep|save) (it|them) [there|saved|for later]|(don't|do not) (delete|remove|cancel|erase|lose|bin|scrap|get rid of) (it|them)|leave (it|them) (there|saved)) [though] | without (deleting|removing|losing|getting rid of) (it|them) | keep (<alarm>|<which>) [saved] (but|,) | (I'll|I will) (need|want) (it|them) (again|later)": {keeps: 1}}]
