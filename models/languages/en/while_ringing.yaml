# These sentences count only while something rings and just afterwards. They are model-written.
version: 1
language: en
skip_words: [please, could you, can you, would you, okay, ok, now, thanks, thank you]
intents:
  StopRinging:
    data:
      - sentences:
          - "(turn|switch|shut) (off <ring>|(<ring>|it|that|this) off)"
          - "(stop|silence|dismiss|mute|quiet|kill|end) <ring>"
          - "<ring> (off|stop)"
          - "(shut up|silence|quiet|[that's] enough|make it stop|(I'm|I am) (up|awake))"
expansion_rules:
  ring: "[all [of]|both] [the|my|that|this|those] (alarm[s]|alarm clock|timer[s]|reminder[s]|ringing|beeping|buzzer|bell|noise)"
