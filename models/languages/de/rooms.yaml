# How a request names a room, in a home that has several. These phrases are model-written.
# Each skill below gets `phrases`, and the templates under its name are added to its own phrases.
version: 1
phrases:
  a_room: "[der|die|das|dem|den|unser[e|em|er]|mein[e|em|er]] {rooms:room}"
  at_room: "(im|in|ins|für|fürs|vom|von|aus) <a_room>"
  everyone: "alle[n] [anderen] [im haus] | (dem|das) ganze[n] haus | (der|die) ganze[n] familie | (allen räumen|allen zimmern|alle räume)"
  everywhere: "überall | in (allen (räumen|zimmern)|jedem (raum|zimmer)) | im ganzen haus"
  in_room:
    - "<at_room> | und [im|in|ins|für|fürs|vom|von|aus] <a_room>"
    - {"<everywhere>": {room: "*"}}
    - {"hier | in diesem (raum|zimmer)": {room: this room}}
skills:
  announcements: {}
  basics: {}
  timers:
    one: "[den|die|der] <at_room> | <a_room>"
  alarms:
    one: "[den|die|der] <at_room> | <a_room>"
    wake:
      - "[auf]weck[e|en|st] [sie] [alle im|alle in|die kinder im] <a_room>"
      - {"[auf]weck[e|en|st] [sie] <everyone>": {room: "*"}}
  reminders:
    one: "[den|die|der] <at_room> | <a_room>"
    new: "[<a>] [neue] <noun> (im|in) <a_room>"
    remind:
      - "erinner[e|st] [du] (<a_room>|(mich|uns|alle) <at_room>)"
      - {"erinner[e|st] [du] <everyone>": {room: "*"}}
