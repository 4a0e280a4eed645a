# Words that people add to the name of an event, and that its title may lack. It is model-written.
version: 1
rules:
  event_noun:
    "day": day
    "night": night
    "appointment": appointment
    "lesson": lesson
    "lessons": lessons
    "class": class
    "practice": practice
    "training": training
    "session": session
    "collection": collection
    "meeting": meeting
    "visit": visit
