version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetAlarm:
    data:
      - sentences:
          - "wake me [up] {when}"
          - "set (an|my|the) alarm {when}"
      - metadata: {exact: true}
        sentences:
          - "(wake|get) (me|us) up {when}"
          - "[(set|create|add|make) [me] [a|an|my|the|another]] [new] alarm [to (go off|ring)] {when}"
          - "set [a|an] alarm {when} (called|named) {alarm_name:name}"
          - "set (a|an) {when} alarm"
          - "(set|create|add) (an|a new) alarm"
          - "wake me [up]"
          - "(change|move|reschedule) <alarm> to {when}"
          - "(change|move|reschedule) my {when:time} alarm to {when}"
  CancelAlarm:
    data:
      # Reworded, it would take "stop the alarm" from a user's own burglar alarm.
      - metadata: {reword: false}
        sentences:
          - "(cancel|delete) (my alarm[s]|all [my] alarms)"
      - metadata: {exact: true}
        sentences:
          - "<remove> [(all|both) [of]] [my|the] alarms [{when}]"
          - "skip <alarm> [{when}]"
          - "<remove> <alarm> [{when}]"
          - "(turn|switch) <alarm> off [{when}]"
          - "<remove> [my|the] {when} alarm"
          - "(cancel|delete|remove) (my|the) {alarm_name:name} alarm"
          - "cancel my {when}"
          - "(don't|do not) wake me [up] {when}"
  AlarmStatus:
    data:
      - sentences:
          - "what alarms do I have"
      - metadata: {exact: true}
        sentences:
          - "(what|which|how many) alarms (do I have [set]|are set|have I set) [{when}]"
          - "(do I have|are there) any alarms [set] [{when}]"
          - "(list|show [me]|check|tell me|what are) [all] my alarms"
          - "(when|what time) is my [next] alarm [set for]"
          - "is my alarm set [{when}]"
  Snooze:
    data:
      - sentences: ["snooze"]
      - metadata: {exact: true}
        sentences: ["snooze [it|that|(the|my) (alarm|timer|reminder)] [[for] {duration}]"]
expansion_rules:
  alarm: "[my|the] [next] alarm"
  remove: "(cancel|delete|remove|clear|turn off|switch off|stop)"
lists:
  when: {type: when}
  duration: {type: hours_minutes_seconds}
  alarm_name: {wildcard: true}
