version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  EnableAlarm:
    data:
      - metadata: {reword: false}
        sentences: ["(turn|switch|put) (my|the) alarm[s] back on"]
  Awake:
    data:
      - metadata: {reword: false}
        sentences: ["I'm (up|awake)"]
  SetAlarm:
    data:
      - sentences:
          - "wake me [up] {when}"
          - "wake me [up] (with the radio {when}|{when} with the radio)"
          - "set (an|my|the) alarm {when}"
  CancelAlarm:
    data:
      # Reworded, it would take "stop the alarm" from a user's own burglar alarm.
      - metadata: {reword: false}
        sentences:
          - "(cancel|delete) (my alarm[s]|all [my] alarms)"
          - "(turn|switch) ((my|the) alarm[s] off|off (my|the) alarm[s]) [for {length}]"
          - "no alarms {when}"
  AlarmStatus:
    data:
      - sentences:
          - "what alarms do I have"
  Snooze:
    data:
      - sentences: ["snooze"]
lists:
  when: {type: when}
  length: {type: duration}
