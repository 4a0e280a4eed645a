en:
  - "what's the weather"
  - "will it rain tomorrow"
  - "what's the forecast for the weekend"
  - "what's the weather in Lisbon on Friday"
  - "how cold is it outside"
  - "when is sunset"
