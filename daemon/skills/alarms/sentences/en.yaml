version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  EnableAlarm:
    data:
      - metadata: {reword: false}
        sentences: ["turn my alarm[s] back on"]
  Awake:
    data:
      - metadata: {reword: false}
        sentences: ["I'm (up|awake)"]
  SetAlarm:
    data:
      - sentences:
          - "wake me [up] {when}"
          - "wake me [up] with the radio {when}"
          - "set (an|my|the) alarm {when}"
  CancelAlarm:
    data:
      # Reworded, it would take "stop the alarm" from a user's own burglar alarm.
      - metadata: {reword: false}
        sentences:
          - "(cancel|delete) (my alarm[s]|all [my] alarms)"
          - "turn (my alarm[s] off|off my alarm[s])"
  AlarmStatus:
    data:
      - sentences:
          - "what alarms do I have"
  Snooze:
    data:
      - sentences: ["snooze"]
lists:
  when: {type: when}
