version: 1
phrases:
  turn: turn | set | put | make | bring | change | adjust | switch | go
  set: set | change | adjust
  sound: "[the] [speaker[s]] (volume|sound|audio) [level] [of|on|from] [the speaker[s]]"
  music: [{"[the|this|my] (music|song|track|player|radio|media) [volume]": {target: player}}]
  voice: [{"your (volume|voice) | yourself | speak | talk": {target: voice}}]
  speaker: "[the] speaker[s] | [all] [your] (responses|replies|sounds)"
  it: it | that
  up: up | raise | increase | higher | boost | (crank|pump|bump) [it] [up]
  down: down | lower | decrease | reduce
  louder: "[even] louder | (crank|pump) it up"
  quieter: "[even] (quieter|softer) | more (quietly|softly) | not so loud | less loud[ly] | [it's|it is|that's] too loud"
  top: [{"all the way up | up all the way | [to] [the] loudest [setting]": {volume: 100}}]
  step: ["[by] ({0..100:step} (percent|per cent|%|points)|{11..100:step}|{1..10:step_tenths} [steps|notches|levels])"]
  amount: "{0..100:volume} (percent|per cent|%) | {0..0:volume} | {11..100:volume} | [about|around|roughly] [a|an] {1..10:tenths} | <out_of_ten>"
  out_of_ten: "[about|around|roughly] [a|an] {1..10:tenths} (out of) {10..10:out_of}"
  much:
    - {"[just] a (little [bit]|[tiny] bit|touch|tad|notch|smidge) | slightly": {size: small}}
    - {"a lot | much | way | lots": {size: large}}
  more: more | some more | even more | again | once more
  number: ["<amount>", {"half | halfway | medium": {volume: 50}}]
  level:
    - "(to|on|at level|to level) <amount>"
    - "at {0..100:volume} (percent|per cent|%) | level <amount>"  # a bare "at six" may be a time
    - "to {fraction:volume}"
    - {"(to|at|on) (half|halfway|medium)": {volume: 50}}
    - {"(to|at|on) [the] (max|maximum|full [blast]|highest)": {volume: 100}}
    - {"(to|at|on) [the] (min|minimum|lowest|quietest)": {volume: 5}}
  extreme: [{"max | maximum | full | highest": {volume: 100}}, {"min | minimum | lowest | all the way down | down all the way": {volume: 5}}]
  instead: "[no] [,] make (it|that) | no | actually | I meant"
  mute: "[on|to] mute"
  silence: (be|stay|keep) silent | stay quiet | silent mode | (stop|cut|kill) the (sound|audio) | (be|keep) quiet for {duration:length}
  "off": "off"
  length: "for [the next] {duration:length}"
  microphone: "[the|your] (mic|mike|microphone[s]|listening)"
  unmute: un[ ]mute | off mute | mute off
  back_on: "[back] on"
  something_to: (set|put|change|make|turn) (it|that|this) (to|at)  # it may as well be the heating
