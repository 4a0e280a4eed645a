# What Wakeful understands with no intents file. A user's own sentences outrank these.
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
  GetDate:
    data:
      - sentences:
          - "(what's|what is|tell me) (the|today's) date [today]"
          - "what (day|date) [of the (week|month)] is (it [today]|today)"
  StartTimer:
    data:
      - sentences:
          - "[<set> [a|an]] timer for <length>"
          - "[<set> [a|an]] timer for <length> (called|named) {timer_name:name}"
          - "<set> (a|an) {timer_name:name} timer for <length>"
          - "<set> (a|an) <adjective_length> timer"
          - "<set> (a|an) <adjective_length> {timer_name:name} timer"
          - "count down <length>"
  CancelTimer:
    data:
      - sentences: ["(cancel|stop) <timer>", "(cancel|stop) (all|both) [[of] (the|my)] timers"]
  PauseTimer:
    data:
      - sentences: ["pause <timer>"]
  ResumeTimer:
    data:
      - sentences: ["resume <timer>"]
  TimerStatus:
    data:
      - sentences:
          - "(timer status|check <timer>|what timers are (set|running))"
          - "how (long|much time|much longer) [is] (left|remaining) [on <timer>]"
          - "(when will <timer> (end|be done)|how much longer on <timer>)"
  SetVolume:
    data:
      - sentences: ["[set [the|your]] volume to {volume} [percent]"]
  VolumeUp:
    data:
      - sentences: ["([speak] louder|speak up|volume up|turn (up (the|your) volume|(the|your) volume up))"]
  VolumeDown:
    data:
      - sentences: ["([speak] quieter|volume down|turn (down (the|your) volume|(the|your) volume down))"]
  Repeat:
    data:
      - sentences: ["(repeat [that]|say that again|what did you say)"]
  Stop:
    data:
      - sentences: ["(stop [it|that]|be quiet)"]
  Nevermind:
    data:
      - sentences: ["(never mind|nevermind|forget (it|that)|cancel [that])"]
expansion_rules:
  set: "(set|start)"
  length: "(<seconds>|<minutes> [[and] <seconds>]|<hours> [[and] <minutes>] [[and] <seconds>])"
  seconds: "{seconds} second[s]"
  minutes: "{minutes} minute[s]"
  hours: "{hours} hour[s]"
  adjective_length: "({seconds} second|{minutes} minute|{hours} hour)"
  timer: "([the|my] timer[s]|(the|my) (<adjective_length>|{timer_name:name}) timer|(the|my) timer for <length>)"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
  volume: {range: {from: 0, to: 100}}
  timer_name: {wildcard: true}
