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
  CancelReminder:
    data:
      - metadata: {exact: true}
        sentences:
          - "(cancela|borra) (el|mi|todos (los|mis)) recordatorio[s] [{when}]"
          - "(cancela|borra) (el|mi) recordatorio (para|de) {task}"
  ReminderStatus:
    data:
      - sentences: ["qué recordatorios tengo"]
lists:
  when: {type: when}
  task: {wildcard: true}
