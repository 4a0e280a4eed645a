version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetReminder:
    data:
      - metadata: {exact: true}
        sentences:
          - "remind (me|us) (to|about|of|that) {task}"
          - "remind (me|us) {when} (to|about|of|that) {task}"
          - "{when} remind (me|us) (to|about|of|that) {task}"
          - "remind (me|us) [again] [{when}]"
          - "(set|create|add) a [new] reminder [{when}]"
          - "(set|create|add) a [new] reminder (to|about|for|that) {task}"
          - "(change|move|reschedule) (my|the) [{task}] reminder to {when}"
  CancelReminder:
    data:
      - metadata: {exact: true}
        sentences:
          - "(cancel|delete|remove|clear) [(all|both) [of]] [my|the] [next|last] reminder[s] [{when}]"
          - "(cancel|delete|remove) (my|the) reminder (to|about|for) {task}"
          - "(cancel|delete|remove) (my|the) {task} reminder"
  ReminderStatus:
    data:
      - metadata: {exact: true}
        sentences:
          - "(what|which|how many) reminders (do I have|are set|are there) [{when}]"
          - "(do I have|are there) any reminders [{when}]"
          - "(list|show [me]|check|read [me]|tell me|what are) [all] my reminders [{when}]"
          - "(when is|what is|what's) my next reminder"
lists:
  when: {type: when}
  task: {wildcard: true}
