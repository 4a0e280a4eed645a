en:
  - "what's on my calendar today"
  - "what's in the calendar for next week"
  - "what's next on my calendar"
