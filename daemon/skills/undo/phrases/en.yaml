# These phrases are model-written.
version: 1
phrases:
  undo: undo | un do | revert | reverse | roll back | take (it|that|this) back | take back | change (it|that) back
  undo_too: again | just | as well | too | also | I (want|need) to | go back [a step] and | altogether
  it: >-
    it | that [one] | this | [the|that|my|your] (last|previous|latest) [one|thing|change|step|action|command|request|bit] [<done>] |
    (that|the|this) (change|step|action|command|request) | (what|whatever|the thing) <done> | one more | another [one] | the one before [that]
  done: (I|we|you)['ve| have] [just] (did|done|said|asked [for]|changed|added|deleted|removed|set|made|cancelled|canceled) [last]
  the: (the|that|my|this|those) [last|new]
  just_done: "[that] (I|we|you)['ve| have] [just] (set|made|added|deleted|removed|cancelled|canceled|changed|took off)"
  thing:
    - {"<the> timer[s] [change] [<just_done>]": {skill: timers}}
    - {"<the> alarm[s] [change] [<just_done>]": {skill: alarms}}
    - {"<the> reminder[s] [change] [<just_done>]": {skill: reminders}}
    - {"<the> ((change|edit) (to|on) the [shopping] list|[shopping] list (change|edit)|item) [<just_done>]": {skill: lists}}
    - {"<the> volume [change]": {skill: volume}}
  thing_back:
    - {"(bring|get) (back <the> timer[s]|<the> timer[s] back) | put <the> timer[s] back | (restore|undelete) <the> timer[s]": {skill: timers}}
    - {"(bring|get) (back <the> alarm[s]|<the> alarm[s] back) | (restore|undelete) <the> alarm[s]": {skill: alarms}}
    - {"(bring|get) (back <the> reminder[s]|<the> reminder[s] back) | put <the> reminder[s] back | (restore|undelete) <the> reminder[s]": {skill: reminders}}
  put_back: >-
    (put|bring|get|change|set|add) (it|that|them|those|everything) back [on|again] [(how|as|the way|to how|to what|to the way) (it|they) (was|were) [before]] |
    (restore|undelete) [it|that|them] | I (want|need) (it|that|them) back
  scratch: (scratch|strike|cancel|scrap) (the last (one|thing)|that [last (one|bit|thing)]|what I just (said|did))
  unmeant: >-
    (I|we) (didn't|did not) (mean|want) (that|it|to [(do|say|add|set|delete|cancel|remove|change|clear) (that|it|them|those)]) |
    (that|it) (was|is|'s) (a mistake|an accident|wrong) | ((that's|that is|that was) not|that wasn't|that isn't) what I (wanted|meant)
  regret: oops | whoops | no | nope | sorry | wait | hang on | hold on | actually | oh no | my (mistake|bad) | (I've|I have|I) changed my mind | wrong one | on second thought[s]
  denial: no | nope | no no | (that's|that is) (wrong|not right|not it|not what I said) | wrong | you (misheard|heard wrong|got (it|that) wrong) [me] | correction
  said:
    - I [actually|just] (said|meant [to say]|mean|asked for|wanted) {quote:words}
    - (it|that) (should|was supposed to|was meant to) (be|say|have been) {quote:words}
  unsaid: "[and] not {quote:wrong} | I (didn't|did not) (say|mean) {quote:wrong} | (instead of|rather than) {quote:wrong}"
  swap: "not {quote:wrong} (,|but) {quote:words} | {things:words} [,] not {things:wrong}"
  item: "(no|sorry|actually) , {things:words} | (make (it|that)|change (it|that) to) {things:words} [instead]"
  what_was_heard: >-
    what ((did|do) you [just] (hear|think)|you [just] heard|have you [just] heard) [me [just] (say|ask [for])|I [just] (said|asked [you] [for])|from me] [just now|there|then] |
    what (did I|was it I|have I|I) [just] (say|said|ask|asked) [you|to you] [for|to do] [just now|there] |
    what ('s|is|was) (my (last|previous) (request|command|question)|the last thing (I (said|asked [you] [for])|you heard [me say])) |
    (repeat|read|say|tell me) [back] (what (I [just] (said|asked)|you [just] heard [me say])|my (last|previous) (request|command|words)) [back] [to me] |
    what did you (understand|pick up|catch|think that was) | did you (hear|understand) me (right|properly|correctly)
