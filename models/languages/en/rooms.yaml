# How a request names a room, in a home that has several. These phrases are model-written.
# Each skill below gets `phrases`, and the templates under its name are added to its own phrases.
version: 1
phrases:
  a_room: "[the|our|my] {rooms:room} [speaker]"
  at_room: "(in|for|from|on|of) <a_room>"
  everyone: "everyone | everybody | the (whole|entire) (house|family) | the (house|family|others|other rooms) | (all [of] [the]|every|each) (room[s]|speaker[s])"
  everywhere: "everywhere | (in|for|on) ((all [of] [the]|every|each) (room[s]|speaker[s])|the [whole|entire] house)"
  in_room:
    - "<at_room> | and [in|for|from|on|of] <a_room>"
    - {"<everywhere>": {room: "*"}}
    - {"[in] here | (in|for) this room": {room: this room}}
skills:
  announcements: {}
  basics: 
    stop: "(stop|silence|turn off) (the (ringing|noise|beeping)|it|that) <at_room>"
    ring: "the {rooms:room} [alarm|timer|reminder]"
  timers:
    set: "give <a_room>"
    set_too: "set the {rooms:room}"
    one: "[the one] <at_room> | <a_room> [one]"
  alarms:
    one: "[the one] <at_room> | <a_room> [one]"
    no_alarm: [{"(don't|do not|no need to) wake <a_room> [up]": {all: 1}}]
    wake:
      - "[to] (wake [up] [everyone in|the kids in|whoever's in|(me|us) [up] in] <a_room> [up] | get <a_room> up)"
      - {"wake [up] <everyone> [up]": {room: "*"}}
  reminders:
    one: "[the one] <at_room> | <a_room> [one]"
    new: "[a|an|another] [new] <noun> (in <a_room>|(on|for) [the|our|my] {rooms:room} speaker)"
    remind:
      - "remind ([everyone in|the kids in|whoever's in|whoever is in] <a_room>|(me|us) in <a_room>)"
      - {"remind (<everyone>|(me|us) <everywhere>)": {room: "*"}}
