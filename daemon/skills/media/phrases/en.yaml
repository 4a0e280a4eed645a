version: 1
phrases:
  the: the | my | this | that | our
  music: "[<the>|some|any|a little|a bit of] [good|great|nice] (music|songs|tunes|playback|player) | something | anything"
  track: "[<the>|a|one] [current] (song|track|tune|podcast|video|episode)"
  radio: "[the|my|a|some|that] (radio [station|channel]|station)"
  it: it | that | this [one]
  pause: pause | on pause
  pause_too: put | turn | switch | shut | for a (second|minute)
  stop: stop | (turn|switch|shut|cut) off | kill | cut | end | enough [of]
  station: "{stations:station}"
  goes_off: "off | fade [out] | (turn|switch|shut|go) [itself|yourself] off | stop playing"
  plays_on: (keep|leave|let) the (music|radio) (play[ing]|on|go[ing]|run[ning]) | (keep|let) it play[ing] | (keep|carry on) playing | [only] play
  it_goes_on: (keep|leave|let) (it|this) (play[ing]|on|go[ing]|run[ning]|carry on) | give it
  and_stop: "stop [it|playing|the music] | (turn|switch|shut) [it|itself|yourself|the (music|radio)] off | [music|radio] off"
  then_stop: "[just] ({duration:length}|{more_time:length}) [of (this|music)] [,] [and] then <and_stop>"
  more_music: "(give (me|us)|play|just) {more_time:length} of (music|radio) | play (music|the radio) for {more_time:length}"
  for_a_while: "[for] [about|just|only] ({duration:length}|{more_time:length}) [[,] [and] then <and_stop>]"
  stop_playing: stop playing | (turn|switch|shut) (the|this|that|my) (music|radio) off | (music|radio) off | no more (music|radio)
  resume: resume | unpause | (keep|continue|resume|carry on) playing
  resume_too: where (I|we|it|you) (left off|stopped)
  go_on: continue | carry on [with] | start again | back on | keep going
  next: "[the] next [one]"
  skip: skip [ahead|forward]
  previous: "[the] previous [one]"
  last_track: "[the] last (song|track) | back (a|one) (song|track) | the (song|track|one) before [this|that]"
  go: go [back] | (go|skip|jump|move) [back|on] to
  again: again | once more
  another: another [one] | one more
  what_plays: >-
    what ('s|is) [currently] playing | what ('s|is) (this|that|the current|the) (song|track|tune|music) [called|playing]
    | what ('s|is) the (name|title) of (this|that|the) [current] (song|track|tune|band|[musical] group|artist|[lead] singer) [playing]
    | (what|which) (song|track|music|band|artist|station) is (this|that|playing|on)
    | who (sings|sang|is singing|'s singing) (this|that) | who ('s|is) (this song by|the (singer|artist|band))
    | what (am I|are we) listening to
  album: "(what|which) album is (it|this|that|playing) [from|on] | the name of (this|the) album"
  who: (who|what) ('s|is) (it|this|that) [by] | who sings it
  play: (play | start playing) [me|us|for me]
  put: put on | [I wish to] listen [to] | hear | start | (stick|pop|throw|chuck) on
  play_too: now | next | on mpd
  shuffle: shuffle | on shuffle | shuffled | at random | in random order
  marked:
    - "[some] (music|songs|something|anything) (by|from) {quote:artist}"
    - "the album [called] {quote:album}"
    - "the (song|track) [called] {quote:song}"
    - "[the|my] playlist [called] {quote:playlist}"
    - "(my|our) {quote:playlist} playlist"
    - "the genre {quote:genre}"
    - "{stations:station} [on the radio]"
  title: ["<play> {quote:query}", {"shuffle {quote:query}": {shuffle: 1}}]
  tune: "tune [in] [in]to {quote:station}"
  other: news | headlines | briefing | e[ ]mail[s] | voice[ ]mail[s] | message[s] | podcast[s] | episode[s] | audio[ ]book[s] | game[s] | movie[s] | film[s] | video[s] | trailer[s] | tv | chess | poker | trivia
  no_music: ["<play> [{quote:kind}] <other> [(about|of|from|on|with|for|in) {quote:about}]", "<play> [{quote:kind}] with (me|us)"]
  later: "{when:end} | after [about] {duration:length} | in {1..180:minutes}"
  lasting: "for [about|the next] {duration:length} [[,] [and] then <and_stop>] | (until|till) {bare_when:end}"
  sleep_timer: "[a|the|my] [{duration:length}] (sleep|music) timer"
  length: "[for|of|to] [about] ({duration:length}|{1..180:minutes})"
  sleep_too: >-
    can | I'm going to (sleep|bed) | set | start | put on | automatically | itself | make | have | let | change | playing |
    turn | switch | shut | to | (I|we) (want|need|'d like) | about | for | me | (I|we) (might|may|will|'ll) (nod off|fall
    asleep|drop off|be asleep)
  cancel: "cancel | stop | delete | remove | clear | disable | scrap | forget | get rid of | (turn|switch) off | off | turn | switch"
  play_on: "(don't|do not) (stop|turn off) (the (music|radio)|playing) | (keep|leave) the (music|radio) (on|going|playing)"
  how_long: "how (long|much (time|longer)) [is] [left|remaining] | check | is [there] | when (does|will) | end | go off | set | on | what's left"
  when_it_stops: "(when|how long until|how long before) [does|will] the (music|radio) (stop[s]|go[es] off|turn[s] off|end[s])"
  soundtrack: [{"[the] {quote:album} [movie|film] (sound[ ]track|OST) [album] | [the] (sound[ ]track|music|songs) (to|of|for|from|out of|off|in) (the|that) (film|movie|musical|show) {quote:album} | [the] (music|songs) (of|from|out of) the {quote:album} (film|movie|musical) | [the] sound[ ]track (to|of|for|from) {quote:album}": {is_soundtrack: 1}}]
  the_soundtrack: [{"the {label:album} sound[ ]track": {is_soundtrack: 1}}]
