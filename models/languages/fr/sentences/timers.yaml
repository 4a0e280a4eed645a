# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  StartTimer:
    data:
      - sentences: ["[(mets|mettez|lance[z]|démarre[z]) un] minuteur (de|pour|sur) <length>"]
      - metadata: {reword: false}
        sentences: ["[(mets|mettez|lance[z]|démarre[z]) un] minuteur (de |d'|pour |sur ){any_length}"]
  CancelTimer:
    data:
      - sentences: ["(annule[z]|arrête[z]) (le minuteur|tous les minuteurs)"]
  PauseTimer:
    data:
      - sentences: ["(mets|mettez) le minuteur en pause"]
  ResumeTimer:
    data:
      - sentences: ["(relance[z]|reprends|reprenez) le minuteur"]
  TimerStatus:
    data:
      - sentences: ["combien de temps (reste-t-il|il reste) [sur le minuteur]"]
  ExtendTimer:
    data:
      - sentences: ["ajoute[z] <length> au minuteur"]
  ShortenTimer:
    data:
      - sentences: ["(enlève|enlevez|retire[z]) <length> (au|du) minuteur"]
expansion_rules:
  length: "(<seconds>|<minutes> [[et] <seconds>]|<hours> [[et] <minutes>])"
  seconds: "{seconds} seconde[s]"
  minutes: "{minutes} minute[s]"
  hours: "{hours} heure[s]"
lists:
  seconds: {range: {from: 1, to: 180}}
  minutes: {range: {from: 1, to: 180}}
  hours: {range: {from: 1, to: 24}}
  any_length: {type: hours_minutes_seconds}
