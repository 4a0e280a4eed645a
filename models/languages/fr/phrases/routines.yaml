# These phrases are model-written.
version: 1
phrases:
  good_morning: "bonjour | bon matin | commence ma journée"
  good_night: "bonne nuit"
  run: "(lanc|démarr|exécut|activ)(e|er|ez)"
  routine: "[la|ma] routine"
  everyone: "tout le monde | à tous"
  named: "{routines:name}"
  list_routines: "quelles sont (mes|les) routines | liste (mes|les) routines"
  my_day: quel est le programme [aujourd hui|du jour] | qu est ce que j ai aujourd hui
