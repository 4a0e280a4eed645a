# These phrases are model-written. The language's `rooms.yaml` has <a_room>, <everyone> and <everywhere>.
version: 1
phrases:
  rooms: "<a_room> [[,|e] [a|al|alla|allo|in|nel|nella|nello] [il|lo|la|l] {rooms:second_room} [[,] e [a|al|alla|allo|in|nel|nella|nello] [il|lo|la|l] {rooms:third_room}]]"
  hearers: "[<everyone>] [a|al|alla|allo|in|nel|nella|nello] <rooms> | [a|al|alla|allo|in|nel|nella|nello] (<everyone>|<everywhere>) [(tranne|eccetto) [a|al|alla|allo|in|nel|nella|nello] [il|lo|la|l] {rooms:spared}]"
  opening: "(di|dì|dici|dite|avvisa|informa|chiedi) <hearers> | (annuncia | annunciare | fai un annuncio) [<hearers>]"
  announce:
    - "<opening> [:|,] {quote:message}"
    - {"<opening> [,] (che) {quote:message}": {is_clause: 1}}
    - {"<opening> [,] (di) {quote:message}": {is_order: 1}}
  announce_later: "<opening> {when:when} [,] (che|di) {quote:message} | {when:when} [,] <opening> {quote:message}"
  announce_nothing: "fai un annuncio [<hearers>]"
  message: "{quote:message}"
