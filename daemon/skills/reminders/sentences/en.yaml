version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  SetReminder:
    data:
      - sentences: ["set a reminder", "remind me"]
  ReminderStatus:
    data:
      - sentences: ["what reminders do I have"]
