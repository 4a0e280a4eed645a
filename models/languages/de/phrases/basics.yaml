# These phrases are model-written.
version: 1
phrases:
  repeat: >-
    wiederhol[e|en] [das|es] | was hast du [gerade] gesagt | sag das (noch[ ]einmal|noch[ ]mal) | wie bitte
  stop: >-
    stop[p] | sei (still|ruhig) | hör auf | aufhören | halt | ruhe | (es|das) reicht
  never_mind: >-
    vergiss (es|das) | schon gut | abbrechen | abbruch | egal | lass (es|gut sein) | nein danke
  not_for_you: >-
    du warst nicht gemeint | ich habe nicht mit dir (geredet|gesprochen) | das war nicht für dich
  snooze: schlummer[n] | snooze[n] | weiterschlafen
  ring: "(den|die|meinen) (Wecker|Alarm|Timer|Erinnerung)"
  length: "[für|um] ({duration:length}|{1..99:length}|{more_time:length})"
  more: "[gib mir|lass mich] {more_time:length}"
