# These phrases are model-written. The language's `rooms.yaml` has <a_room>, <everyone> and <everywhere>.
version: 1
phrases:
  rooms: "<a_room> [[,|et] [à|au|dans|aux enfants dans] [le|la|les|l] {rooms:second_room} [[,] et [à|au|dans|aux enfants dans] [le|la|les|l] {rooms:third_room}]]"
  hearers: "[<everyone>] [à|au|dans|aux enfants dans] <rooms> | [à|au|dans|aux enfants dans] (<everyone>|<everywhere>) [(sauf) [à|au|dans|aux enfants dans] [le|la|les|l] {rooms:spared}]"
  opening: "(dis|dites|préviens|prévenez|informe|demande) <hearers> | (annonce | annoncez | (fais|faites) une annonce | diffuse) [<hearers>]"
  announce:
    - "<opening> [:|,] {quote:message}"
    - {"<opening> [,] (que|qu) {quote:message}": {is_clause: 1}}
    - {"<opening> [,] (de|d) {quote:message}": {is_order: 1}}
  announce_later: "<opening> {when:when} [,] (que|qu|de|d) {quote:message} | {when:when} [,] <opening> {quote:message}"
  announce_nothing: "(fais|faites) une annonce [<hearers>]"
  message: "{quote:message}"
