# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  SetReminder:
    data:
      - metadata: {reword: false, one_command: true}
        sentences:
          - "(recuérdame|recuérdanos) [{when}]"
          - "(recuérdame|recuérdanos) {task}"
  ReminderStatus:
    data:
      - sentences: ["qué recordatorios tengo"]
lists:
  when: {type: when}
  task: {wildcard: true}
