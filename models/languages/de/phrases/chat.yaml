# These phrases are model-written.
version: 1
phrases:
  forget: >-
    (vergiss|lösch[e]|vergessen Sie) [bitte] [mal] <talk> | <talk> (vergessen|löschen) | vergiss [das] alles | vergiss
    [alles] [,] (was ich [dir] [gerade|eben] gesagt habe|(was|worüber) wir (besprochen|geredet|gesprochen) haben) |
    [start[e]|beginn[e]] [ein] neues Gespräch [anfangen|beginnen|starten]
  talk: "[unser[e|en]|das|die|den|diese[s|n]] (Gespräch|Unterhaltung|Chat|Gesprächsverlauf|Chatverlauf)"
  forget_that: "vergiss das [wieder]"
