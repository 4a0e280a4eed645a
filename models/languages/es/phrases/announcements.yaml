# These phrases are model-written. The language's `rooms.yaml` has <a_room>, <everyone> and <everywhere>.
version: 1
phrases:
  rooms: "<a_room> [[,|y] [a|al|en|a los de|a los del] [el|la|los|las] {rooms:second_room} [[,] y [a|al|en|a los de|a los del] [el|la|los|las] {rooms:third_room}]]"
  hearers: "[<everyone>] [a|al|en|a los de|a los del] <rooms> | [a|al|en|a los de|a los del] (<everyone>|<everywhere>) [(menos|excepto|salvo) [a|al|en|a los de|a los del] [el|la|los|las] {rooms:spared}]"
  opening: "(di|dile|diles|avisa|avísale|avísales|informa) <hearers> | (anuncia | anunciar | haz un anuncio) [<hearers>]"
  announce:
    - "<opening> [:|,] {quote:message}"
    - {"<opening> [,] ([de] que) {quote:message}": {is_clause: 1}}
  announce_later: "<opening> {when:when} [,] ([de] que) {quote:message} | {when:when} [,] <opening> {quote:message}"
  announce_nothing: "haz un anuncio [<hearers>] | anuncia algo [<hearers>]"
  message: "{quote:message}"
