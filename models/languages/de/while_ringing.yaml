# These sentences count only while something rings and just afterwards. They are model-written.
version: 1
language: de
skip_words: [bitte, mal, jetzt, danke]
intents:
  StopRinging:
    data:
      - sentences:
          - "[mach[e]|schalt[e]|stell[e]] <ring> (aus|ab)"
          - "(stopp[e]|stop|beende) <ring>"
          - "<ring> (ausschalten|ausmachen|abschalten|abstellen|stoppen|beenden|stopp)"
          - "(aus|Ruhe|mach [das|es|ihn] aus|hör auf zu klingeln|ich bin [schon] wach)"
expansion_rules:
  ring: "[den|die|das|meinen|meine|alle] (Wecker|Alarm|Timer|Erinnerung|Klingeln)"
