# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  SetReminder:
    data:
      - metadata: {reword: false, one_command: true}
        sentences:
          - "erinner[e] (mich|uns) [{when}]"
          - "erinner[e] (mich|uns) {task}"
  ReminderStatus:
    data:
      - sentences: ["welche Erinnerungen (habe ich|gibt es)"]
lists:
  when: {type: when}
  task: {wildcard: true}
