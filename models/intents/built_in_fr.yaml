# The built-in intents in French, for `language.heard: fr`. Other wordings are translated into English.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  GetTime:
    data:
      - sentences: ["quelle heure (est-il|est il|il est)", "il est quelle heure"]
  GetDate:
    data:
      - sentences: ["quel jour (sommes-nous|est-on|on est) [aujourd'hui]", "quelle est la date [d'aujourd'hui]"]
  StartTimer:
    data:
      - sentences: ["[(mets|mettez|lance[z]|démarre[z]) un] minuteur (de|pour|sur) <length>"]
  CancelTimer:
    data:
      - sentences: ["(annule[z]|arrête[z]) le minuteur"]
  PauseTimer:
    data:
      - sentences: ["(mets|mettez) le minuteur en pause"]
  ResumeTimer:
    data:
      - sentences: ["(relance[z]|reprends|reprenez) le minuteur"]
  TimerStatus:
    data:
      - sentences: ["combien de temps (reste-t-il|il reste) [sur le minuteur]"]
  SetVolume:
    data:
      - sentences: ["[(mets|mettez|règle|réglez) le] volume à {volume}[ ][%|pour cent]"]
  VolumeUp:
    data:
      - sentences: ["([parle[z]] plus fort|monte[z] le (son|volume))"]
  VolumeDown:
    data:
      - sentences: ["([parle[z]] moins fort|baisse[z] le (son|volume))"]
  Repeat:
    data:
      - sentences: ["(répète|répétez)"]
  Stop:
    data:
      - sentences: ["(arrête[z]|tais-toi)"]
  Nevermind:
    data:
      - sentences: ["(laisse[z] tomber|annule[z])"]
expansion_rules:
  length: "(<seconds>|<minutes> [[et] <seconds>]|<hours> [[et] <minutes>])"
  seconds: "{seconds} seconde[s]"
  minutes: "{minutes} minute[s]"
  hours: "{hours} heure[s]"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
  volume: {range: {from: 0, to: 100}}
