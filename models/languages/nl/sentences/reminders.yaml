# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft]
intents:
  SetReminder:
    data:
      - sentences:
          - "maak een herinnering"
  CancelReminder:
    data:
      - sentences:
          - "verwijder (de herinnering|alle herinneringen)"
  ReminderStatus:
    data:
      - sentences:
          - "welke herinneringen heb ik"
