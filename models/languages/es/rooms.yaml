# How a request names a room, in a home that has several. These phrases are model-written.
# Each skill below gets `phrases`, and the templates under its name are added to its own phrases.
version: 1
phrases:
  a_room: "[el|la|los|las|mi|nuestro|nuestra] {rooms:room}"
  at_room: "(en|para|de|del|al|a) <a_room>"
  everyone: "[a] (todos|todo el mundo|toda la (casa|familia)|todas las habitaciones)"
  everywhere: "en (todas (partes|las habitaciones)|toda la casa|cada habitación)"
  in_room:
    - "<at_room> | y [en|para|de|del|al|a] <a_room>"
    - {"<everywhere>": {room: "*"}}
    - {"aquí | en esta habitación": {room: this room}}
skills:
  announcements: {}
  basics: {}
  timers:
    one: "[el|la] <at_room> | <a_room>"
  alarms:
    one: "[el|la] <at_room> | <a_room>"
    wake:
      - "(despierta|despertar) [a|al|a los de|a los del] <a_room>"
      - {"(despierta|despertar) <everyone>": {room: "*"}}
  reminders:
    one: "[el|la] <at_room> | <a_room>"
    new: "[<a>] [nuevo] <noun> en <a_room>"
    remind:
      - "recuerda (a|al) <a_room> | recuérda(le|les) (a|al) <a_room> | recuérda(me|nos) en <a_room>"
      - {"(recuerda|recuérda(le|les)) <everyone>": {room: "*"}}
