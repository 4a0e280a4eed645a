# `when` is the time to set, and `of` describes an alarm that there is. A phrase whose name ends in `_too` holds words
# that go with that verb and mean nothing alone.
version: 1
intents:
  SetAlarm:
    may: set_too sound
    flags: wake change instead correction another sound sound_of_it
    asks: when
    frames:
      - new|new_at when [set] [named] [purpose]
      - new_at [set] [named] [purpose]
      - set new [named]
      - wake [when] [named] [purpose]
      - wake when new [set] [named] [purpose]
      - alert when
      - sound_of_it when|new_at [set] [named] [wake]
      - sound_of_it alarm when [set] [named]
      - sound_of_it alarm|which [set] [change] [instead]
      - sound alarm|which [set] [change] [instead]
      - {needs: "sound_of_it [it] [set] [change] [instead] [correction] [another]", after: SetAlarm EnableAlarm AlarmStatus, during: alarms}
      - {needs: "sound [it] [set] [change] [instead] [correction] [another]", after: SetAlarm EnableAlarm AlarmStatus, during: alarms}
      - new delay [set] [named] [purpose]
      - change which [to_when] [instead] [change_too]
      - change alarm [to_when] [instead] [change_too]
      - change alarm|which shift|by [change_too]
      - {needs: "change mine to_when|shift|by [change_too]", during: alarms}
      - {needs: "shift alarm|which|wake [of] [set] [change_too]", during: alarms}
      - {needs: change_of_day to_when, during: alarms}
      - {needs: "instead wake|new|alarm when|to_when [set]", during: alarms}
      - {needs: "change it to_when|shift|by [correction] [instead] [change_too]", after: &one_was_named SetAlarm AlarmStatus}
      - {needs: "shift [it] [set] [correction] [change] [change_too]", after: *one_was_named, during: alarms}
      - {needs: "correction|instead to_when [correction] [instead] [change] [set]", after: SetAlarm}
      - {needs: "another when|answer [set] [named]", after: SetAlarm}
      - {needs: "when|answer|delay [named]", asked: when}
      - {needs: "one|which [but]", asked: which}
  EnableAlarm:
    may: on_too of all but light_verb
    flags: it
    frames:
      - back_on alarm|which
      - switch_on numbered
      - {needs: switch_on alarm|which|mine, during: alarms_off}
      - {needs: back_on mine, during: alarms_off}
      - {needs: it_back_on, after: CancelAlarm AlarmStatus, during: alarms_off}
      - {needs: wake_again, during: alarms_off}
      - {needs: switch_on|back_on it|them, after: CancelAlarm AlarmStatus, during: alarms_off}
      - {needs: "one|which|all", asked: which}
  Awake:
    may: awake_too
    frames: [awake]
  # With the value `keeps`, which words such as "turn off" give, the alarm is kept.
  CancelAlarm:
    effect: deletes
    may: cancel_too of all but period reason keep
    flags: skip no_alarm
    frames:
      - cancel|skip alarm|which|numbered
      - {needs: cancel|skip mine, during: alarms}
      - {needs: no_alarm, during: alarms}
      - {needs: "cancel|skip it|them", after: *one_was_named, during: alarms}
      - {needs: skip|but_not of, after: *one_was_named, during: alarms}
      - {needs: "one|which|all [cancel]", asked: which}
  AlarmStatus:
    effect: answers
    lenient: true
    may: status_too of all
    frames:
      - status alarm|which
      - {needs: status alarm|which is_off, during: alarms}
      - status_of_waking
