# These phrases are model-written. The language's `rooms.yaml` has <a_room>, <everyone> and <everywhere>.
version: 1
phrases:
  rooms: "<a_room> [[,|en] [tegen|aan|in|op] [de|het] {rooms:second_room} [[,] en [tegen|aan|in|op] [de|het] {rooms:third_room}]]"
  hearers: "[<everyone>] [tegen|aan|in|op] <rooms> | [tegen|aan|in|op] (<everyone>|<everywhere>) [(behalve) [tegen|aan|in|op] [de|het] {rooms:spared}]"
  opening: "(zeg|vertel|meld|vraag) [even] <hearers> | laat <hearers> weten | roep [<hearers>] om | (kondig aan | omroepen | doe een (mededeling|aankondiging)) [<hearers>]"
  announce:
    - "<opening> [:|,] {quote:message}"
    - {"<opening> [,] (dat) {quote:message}": {is_clause: 1}}
    - {"<opening> [,] (om) {quote:message}": {is_order: 1}}
  announce_later: "<opening> {when:when} [,] (dat|om) {quote:message} | {when:when} [,] <opening> {quote:message}"
  announce_nothing: "doe een (mededeling|aankondiging) [<hearers>]"
  message: "{quote:message}"
