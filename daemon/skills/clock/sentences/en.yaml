version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  GetTime:
    data:
      - sentences:
          - "what time is it [now|right now]"
          - "(what's|what is|tell me) the [current] time"
          - "(do you have|have you got) the time"
  GetDate:
    data:
      - sentences:
          - "(what's|what is|tell me) (the|today's) date [today]"
          - "what (day|date) [of the (week|month)] is (it [today]|today)"
