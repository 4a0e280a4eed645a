# These phrases are model-written.
version: 1
phrases:
  repeat: >-
    herhaal [dat] | dat herhalen | wat zei je | zeg dat nog (eens|een keer)
  stop: >-
    stop[pen] | wees stil | hou[d] op | [zo is het] genoeg
  never_mind: >-
    laat maar [zitten] | annuleer | annuleren | vergeet het [maar] | nee bedankt
  not_for_you: >-
    ik had het niet tegen jou | dat was niet voor jou | ik riep je niet
  snooze: sluimer[en] | snooze[n] | uitstellen
  ring: "(de|het|mijn) (wekker|alarm|timer|herinnering)"
  length: "[voor|met] ({duration:length}|{1..99:length}|{more_time:length})"
  more: "[geef me|laat me] {more_time:length}"
