# `when` is the time to set, and `of` describes a reminder that there is. A phrase whose name ends in `_too` holds words
# that go with that verb and mean nothing alone.
version: 1
intents:
  CancelReminder:
    effect: deletes
    may: cancel_too of all but period
    flags: skip
    frames:
      - cancel|skip reminder|which|numbered
      - {needs: "no_reminder [cancel_too]", during: reminders}
      - {needs: "cancel|skip it", after: &one_was_named SetReminder ReminderStatus, during: reminders}
      - {needs: "one|which|all [cancel]", asked: which}
  ReminderStatus:
    effect: answers
    lenient: true
    may: status_too of all
    frames:
      - status reminder|which
  SetReminder:
    one_command: true
    flags: change instead correction another again
    several: tasks times
    asks: when
    frames:
      - remind [when] [task|bare_task] [lead] [again] [remind_too]
      - remind_with_task [when] [lead]
      - remind_of_it [when] [lead] [again]
      - remind task|bare_task for_day
      - "[set] new task|noun_task for_day [set_too]"
      - remind split_task [lead] [remind_too]
      - remind event [when] [remind_too]
      - remind clause [lead] [remind_too]
      - when remind that [lead] [remind_too]
      - remind|remind_on pair more_pairs [remind_too]
      - set new [when|for_when] [task|noun_task|bare_task] [lead] [set_too]
      - new when|for_when|task|noun_task [when|for_when] [task|noun_task] [lead] [set_too]
      - "[set] new split_task|clause [lead] [set_too]"
      - change which [to_when] [instead] [change_too]
      - change reminder [to_when] [instead] [change_too]
      - change reminder|which shift|by [change_too]
      - {needs: "change it to_when|shift|by [correction] [instead] [change_too]", after: *one_was_named}
      - {needs: "shift [it] [correction] [change] [change_too]", after: *one_was_named, during: reminders}
      - {needs: "correction|instead to_when [correction] [instead] [change]", after: SetReminder}
      - {needs: "another when|for_when [task] [again]", after: SetReminder}
      - {needs: when|for_when|answer, asked: when}
      - {needs: "task|any_task [when]", asked: task}
      - {needs: "one|which [but]", asked: which}
