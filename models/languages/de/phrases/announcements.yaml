# These phrases are model-written. The language's `rooms.yaml` has <a_room>, <everyone> and <everywhere>.
version: 1
phrases:
  rooms: "<a_room> [[,|und] [im|in|ins|an|für|den kindern im] [der|die|das|dem|den] {rooms:second_room} [[,] und [im|in|ins|an|für|den kindern im] [der|die|das|dem|den] {rooms:third_room}]]"
  hearers: "[<everyone>] [im|in|ins|an|für|den kindern im] <rooms> | [im|in|ins|an|für|den kindern im] (<everyone>|<everywhere>) [(außer|nur nicht) [im|in|ins|an|für|den kindern im] [der|die|das|dem|den] {rooms:spared}]"
  opening: "(sag[e]|informier[e]) [mal] <hearers> [bescheid] | (gib) <hearers> bescheid | richte <hearers> aus | sag[e] [mal] [<hearers>] durch | bitte <hearers> | ([mach[e]] [eine] durchsage | verkünde) [<hearers>]"
  announce:
    - "<opening> [:|,] {quote:message}"
    - {"<opening> [,] (dass) {quote:message}": {is_clause: 1}}
  announce_later: "<opening> {when:when} [,] (dass) {quote:message} | {when:when} [,] <opening> {quote:message}"
  announce_nothing: "[mach[e]] [eine] durchsage [<hearers>]"
  message: "{quote:message}"
