# These phrases are model-written.
version: 1
phrases:
  speak: >-
    [you should] (speak | talk) [(to|with) (me|us)] | say (it|things|everything|your words) | read | (when|as) you
    (speak|talk) | <voice> | <own_rate>
  again: "(say|read) (that|it) (again|one more time|once more) [but] | repeat [that|it|yourself] [but] | (say|read) that"
  slower: >-
    [even|more] (slower|slowly|slow) | less (quickly|fast) | not so (fast|quickly) | (at|to|with) a [slightly|much]
    slower (pace|speed|rate|setting)
  faster: >-
    [even|more] (faster|quicker|quickly|fast|rapidly) | less slowly | not so slow[ly] | (at|to|with) a [slightly|much]
    (faster|quicker) (pace|speed|rate|setting)
  too_fast: >-
    [<going>] too (fast|quickly|quick) [for (me|us) [to (understand|follow)]] | ((don't|do not|not) (speak|talk)|stop
    (speaking|talking)) [so|that|too|quite so] (fast|quickly) | not so (fast|quickly) | (you're|you are) (rushing|gabbling)
    | take it (slower|slowly) | (do you have to|must you|why do you) (speak|talk) so (fast|quickly)
  too_slow: >-
    <going> too slow[ly] [for (me|us)] | ((don't|do not|not) (speak|talk)|stop (speaking|talking)) [so|that|too|quite so]
    slow[ly] | pick up the pace | speed [it|things] up a (bit|little|touch) | (do you have to|must you|why do you)
    (speak|talk) so slow[ly]
  slow_down: slow [it|that|things|yourself] down | slow (down <own_rate>|<voice> [down]|<own_rate> [down])
  normally: >-
    normally | [at] [your|a|the] (normal|usual|regular|default|ordinary|original) (speed|pace|rate) | [go] back to
    [your|the] (normal|usual|regular|default) [speed|pace|rate] | (like|as) (before|usual|normal) | reset | to normal
  little: "[just] a (little [bit]|[tiny] bit|touch|tad) | slightly | somewhat | from now on"
  much: "much | a lot | way | really | very"
  more: "[even] more | again | still"
  voice: >-
    [the|your] (voice|speech|talking|speaking|replies|answers|words) [pattern|setting[s]] |
    how [fast|quickly|slowly] you (speak|talk|'re speaking|'re talking|are speaking|are talking)
  own_rate: >-
    <voice> (speed|pace|rate|tempo) | [the|your] (speed|pace|rate|tempo) (of <voice>|[that|at which|in which] you
    (speak|talk) [at]) | your (speed|pace)
  pace_too: make | set | change | adjust | put | use | be [made] | [so] that you | so you | than (that|now|before) | take your time | instead | whoa | sorry | I (need|want) you to | for [my] (grandma|granny|grandad|grandpa|nan|mum|mom|dad|the kids) | so (I|we|he|she) can (follow|understand|keep up) [you]
  speed_up: speed [it|that|things] up | hurry up
  lessen: (decrease|reduce|lower|turn down) <own_rate>
  raise: (increase|raise|turn up) <own_rate> | speed <voice> up
  going: (you're|you are|you) [speak[ing]|talk[ing]|go[ing]] [way|far|much|a bit|a little] | (<voice>|<own_rate>) is
  lost: (I|we|he|she|[the] kids|grandma|granny) (can't|cannot|don't|do not) (understand|follow|keep up [with]) [you] | [it's|it is|that's|that is|that was] too (fast|quick)
