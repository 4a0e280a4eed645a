en:
  - "what time is it"
  - "what time is it in Tokyo"
  - "what day is the 3rd of March"
  - "how many days until Christmas"
