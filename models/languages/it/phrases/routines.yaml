# These phrases are model-written.
version: 1
phrases:
  good_morning: "buon[ ]giorno | inizia la mia giornata"
  good_night: "buona[ ]notte"
  run: "avvia[re] | esegui[re] | attiva[re] | lancia"
  routine: "[la [mia]] routine"
  everyone: "a tutti"
  named: "{routines:name}"
  list_routines: "(quali|che) routine (ho|ci sono) | quali sono le mie routine"
  my_day: cosa (ho|c è) oggi | com è la mia giornata
