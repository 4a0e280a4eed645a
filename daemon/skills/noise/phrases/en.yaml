# These phrases are model-written.
version: 1
phrases:
  some: "the | some | a bit of | a little | that | my"
  sound:
    - {"[<some>] (white noise[s] [sound[s]|machine] | static)": {kind: white}}
    - {"[<some>] (pink noise[s])": {kind: pink}}
    - {"[<some>] ((brown|red|brownian) noise[s] | [a] fan (sound[s]|noise[s]) | sound[s] of a fan)": {kind: brown}}
    - {"[<some>] (<rain> (sound[s]|noise[s]) | (sound[s]|noise) of [the|a] <rain> | it sound like (it's raining|rain))": {kind: rain}}
    - {"[<some>] (<waves> (sound[s]|noise[s]) | (sound[s]|noise) of [the] <waves>)": {kind: waves}}
    - "[<some>] ((sleep|sleeping|sleepy|bedtime|soothing|ambient|background|relaxing|calming) (sound[s]|noise[s]) | (noise|sound) machine | (something|a sound|sounds) to (help (me|us|the baby|the kids) [get to] sleep|fall asleep to|sleep to))"
  rain: "[gentle|soft|light|heavy|falling] (rain[fall|storm|drops]|rain falling)"
  waves: "[gentle] ([ocean|sea] (wave[s]|surf)|ocean|sea|beach|seaside) [crashing|on (a|the) beach]"
  bare: [{"[<some>] <rain>": {kind: rain}}, {"[<some>] <waves>": {kind: waves}}]
  play: >-
    play [me|us] | start [playing] | (listen to|hear) | put on | (stick|pop|throw) on | (turn|switch) on | make | give
    (me|us)
  put: "(put|stick|pop|turn|switch) | [back] on"
  play_too: >-
    on | back | (to|so I can) [help (me|us|him|her|them|the baby|the kids)] [get to|fall|go to]
    (sleep|asleep|relax|focus|concentrate) [to] | for (sleep[ing]|the baby|the kids|bedtime) | quietly | softly | on (a
    loop|repeat)
  stop: "stop [playing] | off | pause | end | cancel | kill | cut | [that's|that is] enough [of] | no more"
  stop_too: "turn | switch | shut"
  it: "it | (the|that|this) (noise|sound[s])"
  later: "{when:end} | after {duration:length} | in {1..180:minutes}"
  lasting: ["[for] [about|the next] {duration:length} [of|[,] [and] then (stop|(turn|switch|shut) it off)] | (until|till|til) ({when:end}|{bare_when:end}|the {bare_when:end})", {"all night [long] | overnight | (for|through) the [whole] night": {overnight: 1}}]
  instead: "instead | actually | no"
  switch: "(switch|change) [it] to | make (it|that)"
