# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  SetReminder:
    data:
      - metadata: {reword: false, one_command: true}
        sentences:
          - "rappelle[z](-| )(moi|nous) [{when}]"
          - "rappelle[z](-| )(moi|nous) {task}"
          - "fais(-| )moi penser à {task}"
  ReminderStatus:
    data:
      - sentences: ["quels sont mes rappels"]
lists:
  when: {type: when}
  task: {wildcard: true}
