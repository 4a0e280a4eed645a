version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetReminder:
    data:
      # In "remind me to feed the cat and lock the door", nothing is to be locked now.
      - metadata: {exact: true, one_command: true}
        sentences:
          - "remind (me|us) <task>"
          - "remind (me|us) {when} <task>"
          - "{when} remind (me|us) <task>"
          - "(set|create|add) a [new] reminder {when} <task>"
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
expansion_rules:
  task: "([not] to|about|of|that) {task}"
lists:
  when: {type: when}
  task: {wildcard: true}
