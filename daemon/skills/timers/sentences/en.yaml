version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  StartTimer:
    data:
      - sentences:
          - "[<set> [a|an]] timer for <length>"
          - "[<set> [a|an]] timer for <length> (called|named) {timer_name:name}"
          - "<set> (a|an) {timer_name:name} timer for <length>"
          - "<set> (a|an) <adjective_length> timer"
          - "<set> (a|an) <adjective_length> {timer_name:name} timer"
          - "count down <length>"
  ExtendTimer:
    data:
      - sentences: ["add <length> to <timer>", "extend <timer> by <length>"]
  ShortenTimer:
    data:
      - sentences: ["(remove|take) <length> (from|off) <timer>", "shorten <timer> by <length>"]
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
  Snooze:
    data:
      - {sentences: [snooze], metadata: {exact: true}}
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
  timer_name: {wildcard: true}
