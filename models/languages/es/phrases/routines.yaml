# These phrases are model-written.
version: 1
phrases:
  good_morning: "[muy] buenos días | buen día | empieza mi día"
  good_night: "buenas noches"
  run: "(inici|ejecut|activ|lanz)(a|ar|e) | empieza"
  routine: "[la|mi] rutina [de]"
  everyone: "a todos"
  named: "{routines:name}"
  list_routines: "qué rutinas (hay|tengo) | cuáles son mis rutinas"
  my_day: qué tengo hoy | cómo (viene|pinta|va) (el|mi) día
