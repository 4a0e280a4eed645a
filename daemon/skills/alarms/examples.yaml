en:
  - "wake me at half past six"
  - "set an alarm for 7 am on weekdays"
  - "what alarms do I have"
  - "cancel my seven o'clock alarm"
  - "snooze"
  - "turn my alarm off"
  - "turn my alarm back on"
  - "wake me with the radio at seven"
