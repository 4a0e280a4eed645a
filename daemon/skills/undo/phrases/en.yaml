# These phrases are model-written.
version: 1
phrases:
  undo: >-
    undo | un do | revert | reverse | roll (back|it back|that back) | take (it|that|this) back | take back | change
    (it|that) back | go back (a|one) step | go back to (how|the way|what|where) (it|things|they) (was|were) [before] | un[
    ]cancel | undo (adding|deleting|removing|cancelling|clearing|setting) (that|it|them) | ctrl z | control z | I take
    (it|that) back | (forget|pretend) (I (said|asked|did) (that|it|anything)|I (didn't|never) (say|said) (that|it)) | take
    (it|that) back (off|out)
  undo_too: again | just | as well | too | also | for me | altogether | after all | go back and | never mind [that] | there
  it: >-
    it | that [one] | this | [the|that|my|your] (last|previous|latest|most recent) [one|thing|change|step|action|command|request|bit|edit] [<done>] |
    (that|the|this) (change|step|action|command|request|edit|deletion) | (what|whatever|the thing) <done> | one more | another [one] | the one before [that]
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
    (put|bring|get|change|set|add|switch|move) (it|that|them|those|everything|things) [all] back [on|again|in] [(on|to|onto) (the|my|our) [shopping] list]
    [(how|as|the way|to how|to what|to the way|like) (it|they) (was|were) [before]] | (restore|undelete|recover) [it|that|them] |
    (I|we) (want|need) (it|that|them) back | (can|could) (I|we) (have|get) (it|that|them) back | go back
  scratch: (scratch|strike|cancel|scrap|forget|ignore|disregard) ((the|my) last (one|thing|request|command)|that [last (one|bit|thing|request|command)]|what I just (said|did))
  unmeant: >-
    (I|we) (didn't|did not|never) (mean[t]|want[ed]) (that|it|[you] to [(do|say|add|set|delete|cancel|remove|change|clear|move) (that|it|them|those)]) |
    (that|it) (was|is|'s) (a mistake|an accident|wrong|the wrong one) | ((that's|that is|that was) not|that wasn't|that isn't) what I (wanted|meant) |
    (I|we) (did|added|deleted|cancelled|canceled|removed|cleared|said) (that|it|them) by (accident|mistake) |
    (I|you) (shouldn't|should not) have (done|added|deleted|cancelled|removed) (that|it)
  regret: >-
    oops | whoops | no | nope | sorry | wait | hang on | hold on | actually | oh no | uh oh | ah | argh | damn | my
    (mistake|bad) | (I've|I have|I) changed my mind | wrong (one|list|timer|alarm|item|time) | on second thought[s] | I made
    a mistake | huh | eh | hmm
  denial: >-
    no | nope | (that's|that is) (wrong|not right|not it|not what I (said|asked for|meant)) | wrong | correction |
    you ['ve|have] (misheard|misunderstood|heard [me] wrong|got (it|that|me) wrong) [me]
  said:
    - I [actually|just|really] (said|meant [to say]|mean|asked for|wanted) {quote:words}
    - (it|that) (should|was supposed to|was meant to|is supposed to|'s supposed to|'s meant to) (be|say|have been) {quote:words}
  unsaid: "[and] not {quote:wrong} | I (didn't|did not) (say|mean) {quote:wrong} | (instead of|rather than) {quote:wrong}"
  swap: >-
    [it's|it is|it was] not {quote:wrong} (,|but|[,] it's) {quote:words} | [it's|it is|it was] {things:words} [,] not
    {things:wrong} | [at|on|for|the] {label:words} [,] not [at|on|for|the] {label:wrong}
  item: "(no|sorry|actually) , {things:words} | (make (it|that)|change (it|that) to) {things:words} [instead]"
  change_item: "(change|correct|swap|replace) {things:wrong} (to|for|with) {things:words}"
  what_was_heard: >-
    what ((did|do) you [just] (hear|think)|you [just] heard|have you [just] heard) [me [just] (say|ask [for])|I [just]
    (said|asked [you] [for])|from me] [just now|there|then] | what (did I|was it I|have I|I) [just] (say|said|ask|asked)
    [you|to you] [for|to do] [just now|there] | what ('s|is|was) (my (last|previous) (request|command|question)|the last
    thing (I (said|asked [you] [for])|you heard [me say])) | (repeat|read|say|tell me) [back] (what (I [just]
    (said|asked)|you [just] heard [me say])|my (last|previous) (request|command|words)) [back] [to me] | what (did|do) you
    (understand|pick up|catch|think that was) | what was it you (heard|thought I said) | what did you [just] (add|put
    down|write down) | did you (get|catch|hear) that | what did (that|it|I) sound like [to you] | did you (hear|understand)
    me (right|properly|correctly) | what (exactly|words) did you hear | what do you (reckon|suppose) I [just] said | what
    did you (get|make of that) | (say|read) (that|it) back [to me] | (what|how) did that come (through|across|out) [as] |
    what did I (tell|just tell) you [to do] | what do you think I [just] (asked [you] [for]|wanted) | (read|say|play|tell)
    (me|us) [back] what (you [just] (heard|got|understood)|I [just] said) [back]
  take_out: >-
    (remove|delete|get rid of|drop|lose|scrub) (it|that|them|those) [last (one|item|thing)] | take (it|that|them|those) (off|out) [(the|my) list] |
    (don't|do not) (add|set|do) (it|that|them|those) | (I|we) (don't|do not) (need|want) (it|that|them|those)
  still_needed: (I|we) (still|do|actually) (need|want) (it|that|them|those) [one] | (I|we) (needed|wanted) (it|that|them|those) | (don't|do not) (delete|cancel|remove|clear) (it|that|them) | [(I|we) (want|wanted|meant) to] keep (it|that|them)
  gloss: ", (for|like|as in) {text:gloss} | as in {text:gloss}"
  misheard: "(no|nope) [,] [it's] {label:words}"
  it_is: (it's|it is|it was) {things:words}
