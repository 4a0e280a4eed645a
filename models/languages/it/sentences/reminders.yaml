# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  SetReminder:
    data:
      - sentences:
          - "imposta un promemoria"
  CancelReminder:
    data:
      - sentences:
          - "cancella (il|tutti i) promemoria"
  ReminderStatus:
    data:
      - sentences:
          - "quali promemoria ho"
