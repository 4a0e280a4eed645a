version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetReminder:
    data:
      - metadata: {reword: false}
        sentences: ["set a reminder"]
  ReminderStatus:
    data:
      - metadata: {reword: false}
        sentences: ["what reminders do I have"]
