# How a request names a room, in a home that has several. These phrases are model-written.
# Each skill below gets `phrases`, and the templates under its name are added to its own phrases.
version: 1
phrases:
  a_room: "[de|het|mijn|onze] {rooms:room}"
  at_room: "(in|voor|van|op) <a_room>"
  everyone: "iedereen | (het hele|heel het) (huis|gezin) | alle kamers"
  everywhere: "overal | in (alle kamers|elke kamer|het hele huis)"
  in_room:
    - "<at_room> | en [in|voor|van|op] <a_room>"
    - {"<everywhere>": {room: "*"}}
    - {"hier | in deze kamer": {room: this room}}
skills:
  announcements: {}
  basics: {}
  timers:
    one: "[die] <at_room> | <a_room>"
  alarms:
    one: "[die] <at_room> | <a_room>"
    wake:
      - "wek <a_room> | <a_room> [{when:when}] (wekken|wakker maken) | maak <a_room> [{when:when}] wakker"
      - {"wek <everyone> | maak <everyone> [{when:when}] wakker": {room: "*"}}
  reminders:
    one: "[die] <at_room> | <a_room>"
    new: "[<a>] [nieuwe] <noun> in <a_room>"
    remind:
      - "herinner (<a_room>|(me|mij|ons) in <a_room>)"
      - {"herinner <everyone>": {room: "*"}}
