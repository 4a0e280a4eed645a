# Words that people add to the name of an event, and that its title may lack. It is model-written.
version: 1
rules:
  event_noun:
    "rendez-vous": rendez-vous
    "cours": cours
    "jour": jour
    "séance": séance
    "collecte": collecte
    "entraînement": entraînement
    "réunion": réunion
