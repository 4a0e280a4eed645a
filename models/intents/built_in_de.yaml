# The built-in intents in German, for `language.heard: de`. Other wordings are translated into English.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  GetTime:
    data:
      - sentences: ["wie (spät|viel Uhr) ist es [jetzt|gerade]", "wieviel Uhr ist es", "sag mir die Uhrzeit"]
  GetDate:
    data:
      - sentences: ["(welches Datum|welcher Tag|der Wievielte) ist heute", "(welches Datum|welchen Tag) haben wir [heute]"]
  StartTimer:
    data:
      - sentences: ["[(stell[e]|start[e]|setz[e]) [einen|den]] Timer (auf|für) <length>"]
  CancelTimer:
    data:
      - sentences: ["[den] Timer (abbrechen|löschen|stoppen)", "(lösch[e]|stopp[e]) den Timer"]
  PauseTimer:
    data:
      - sentences: ["[den] Timer (anhalten|pausieren)", "halt[e] den Timer an"]
  ResumeTimer:
    data:
      - sentences: ["[den] Timer fortsetzen", "setz[e] den Timer fort"]
  TimerStatus:
    data:
      - sentences: ["wie lange (noch|läuft der Timer noch)"]
  SetVolume:
    data:
      - sentences: ["[(stell[e]|setz[e]) die] Lautstärke [auf] {volume}[ ][%|Prozent]"]
  VolumeUp:
    data:
      - sentences: ["[mach|sprich] lauter"]
  VolumeDown:
    data:
      - sentences: ["[mach|sprich] leiser"]
  Repeat:
    data:
      - sentences: ["(wiederhol[e] das|was hast du gesagt)"]
  Stop:
    data:
      - sentences: ["(stopp|sei still)"]
  Nevermind:
    data:
      - sentences: ["(vergiss es|schon gut|abbrechen)"]
expansion_rules:
  length: "(<seconds>|<minutes> [[und] <seconds>]|<hours> [[und] <minutes>])"
  seconds: "{seconds} Sekunde[n]"
  minutes: "{minutes} Minute[n]"
  hours: "{hours} Stunde[n]"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
  volume: {range: {from: 0, to: 100}}
