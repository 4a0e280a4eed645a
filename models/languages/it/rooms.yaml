# How a request names a room, in a home that has several. These phrases are model-written.
# Each skill below gets `phrases`, and the templates under its name are added to its own phrases.
version: 1
phrases:
  a_room: "[il|lo|la|l|mio|mia] {rooms:room}"
  at_room: "(in|nel|nella|nello|nell|per|del|della|dello|dell|al|alla|allo|a) <a_room>"
  everyone: "[a] (tutti|tutta la (casa|famiglia)|tutte le stanze)"
  everywhere: "ovunque | dappertutto | in (tutte le stanze|tutta la casa|ogni stanza)"
  in_room:
    - "<at_room> | e [in|nel|nella|nello|nell|per|del|della|dello|dell|al|alla|allo|a] <a_room>"
    - {"<everywhere>": {room: "*"}}
    - {"qui | in questa stanza": {room: this room}}
skills:
  announcements: {}
  basics: {}
  timers:
    one: "[quello|quella] <at_room> | <a_room>"
  alarms:
    one: "[quello|quella] <at_room> | <a_room>"
    wake:
      - "(sveglia|svegliare) (il|lo|la|l) {rooms:room}"
      - {"(sveglia|svegliare) <everyone>": {room: "*"}}
  reminders:
    one: "[quello|quella] <at_room> | <a_room>"
    new: "[<a>] [nuovo] <noun> (in|nel|nella|nello) {rooms:room}"
    remind:
      - "ricorda (a|al|alla|allo|in) {rooms:room} | ricorda(mi|ci) (in|nel|nella|nello) {rooms:room}"
      - {"ricorda <everyone>": {room: "*"}}
