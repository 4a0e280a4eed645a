# These phrases are model-written.
version: 1
phrases:
  repeat: >-
    repeat [that|it|yourself|what you [just] said] | say (that|it) (again|one more time|once more) | say again | come
    again | what did you [just] say | what was that | pardon [me] | I (didn't|did not) (catch|hear|get) (that|you)
  stop: >-
    stop [it|that|talking] | be quiet | shut up | hush | halt | [that's|that is] enough | shush | [that's|that is] enough
    (of that|for now) | stop [it] now | cut it [out] | that'll do | do stop
  never_mind: >-
    never[ ]mind [that] | forget [about] (it|that) | cancel [that|it] | scratch that | (disregard|ignore) [that|it] |
    no (thanks|thank you) | (it doesn't|it does not|doesn't) matter | (don't|do not) (bother|worry about it) | nothing
  not_for_you: >-
    (that|this|it) (wasn't|was not) [meant] for you | I (wasn't|was not) talking to you | (nobody called|I didn't
    call) you
  snooze: snooze | hit snooze
  ring: "(the|my|that) (alarm|timer|reminder)"
  length: "[for] ({duration:length}|{1..99:length}|{more_time:length})"
  more: "[give me|let me sleep [for]] {more_time:length}"
