# Words that people add to the name of an event, and that its title may lack. It is model-written.
version: 1
rules:
  event_noun:
    "cita": cita
    "clase": clase
    "día": día
    "recogida": recogida
    "entrenamiento": entrenamiento
    "reunión": reunión
