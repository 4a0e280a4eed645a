# These phrases are model-written. The language's `rooms.yaml` has <a_room>, <everyone> and <everywhere>.
version: 1
phrases:
  rooms: "<a_room> [[,|and] [in|to|on|the kids in|whoever's in|whoever is in|the people in] [the|our|my] {rooms:second_room} [[,] and [in|to|on|the kids in|whoever's in|whoever is in|the people in] [the|our|my] {rooms:third_room}]]"
  hearers: "[<everyone>] [in|to|on|the kids in|whoever's in|whoever is in|the people in] <rooms> | [in|to|on|the kids in|whoever's in|whoever is in|the people in] (<everyone>|<everywhere>|the (kids|children)) [(but|except [for]|apart from) [in|to|on|the kids in|whoever's in|whoever is in|the people in] [the|our|my] {rooms:spared}]"
  opening: "(tell|inform|notify|message|say to) <hearers> | let <hearers> know | let (them|<everyone>) know in <rooms> | (say|call) <everywhere> | say in <rooms> | send (a message|word) <hearers> | (announce | broadcast | (make|send) an announcement) [<hearers>]"
  announce:
    - "<opening> [:|,|saying] {quote:message}"
    - {"<opening> [,] [saying] that {quote:message}": {is_clause: 1}}
    - {"(<opening>|ask <hearers>) [,] (to) {quote:message}": {is_order: 1}}
    - "(announce|broadcast|say) {quote:message} (<everywhere>|to <everyone>|(to|in) <rooms>)"
  announce_later: "<opening> {when:when} [,] (that|saying [that]|to) {quote:message} | {when:when} [,] <opening> {quote:message}"
  announce_nothing: "(announce|broadcast) [something] [<hearers>] | (make|send) an announcement [<hearers>] | tell <hearers> [something] | send a message <hearers>"
  message: "{quote:message}"
