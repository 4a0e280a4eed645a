# These phrases are model-written.
version: 1
phrases:
  flip: "flip[ped|ping] | toss[ed|ing] | throw | spin | chuck | flick | do | get | grab | take | perform | (pick|choose) [between]"
  coin:
    - "[a|the|another] (coin|penny) [flip|toss] | (flip|toss) for it | (flip|toss) (a|that|the) (quarter|nickel|dime)"
    - "{1..999:count} (coin[s] [flip[s]|toss[es]]|pennies)"
  heads_or_tails: "[a] heads or tails | tails or heads"
  call:
    - "[(I|you|I'll|I will|I'm|I am) [going to] <bet>|it (will|must) be|[I hope|if] (it's|its|it is)|with|as] (heads|tails) | or"
    - "[if] (I|you|we) (win|lose|go first) | [who] wins"
  bet: "(call[ing]|say|pick[ing]|choos(e|ing)|select|take|guess|want|bet [on]|go with)"
  result: >-
    (tell me|see|let me know|say) [if|whether|what|which|how] [side|number] [it's|it is] | [it] (land[s|ed] [on]|come[s] up
    [as]) | [the] (result[s]|outcome) | (what|which) (side|number) | what [do] (you|I|we) (get|got) [when you|if you]
  decide: >-
    [so (I|we) can|to|help me|help (me|us)|let's|let us] (decide|choose|settle [it|this|an argument|a bet]|make a (choice|decision)) [with|by] | [to] (see|decide) who (goes
    first|starts|wins) | for (the|our|my|a) [board] game | [it's] my (turn|go) | (I|we) (need|want|require) | (I|we) can't decide | (I|we)[ ve| have] (lost|can't find|don't have) | can (I|we) have | I'd like
  fair: "fair | random[ly] | virtual | quick | two sided | normal | regular | standard"
  times: ["{1..999:times} times", {twice: {times: 2}}, "once | one time"]
  again: >-
    [and] [<flip>|<roll>|<pick>] [it|them] (again|once more|one more [time]|another [one|go|time|number]) | re[ ](roll|flip)
    | same again
  roll: "roll[ed|ing] | role | throw[n] | toss | shake | chuck | cast | shoot | do | get | provide | [a] roll of"
  die: "(die|dice|dye|dices|dies)"
  kind: "[<fair> [,]] [({2..1000:sides}|{ordinal:sides}) (sided|side)]"
  dice:
    - "[a|an|the|some|one] <kind> <die> [roll[s]|role|throw[s]] | {1..999:count} <kind> <die> [roll[s]]"
    - {"[a] (pair of|both) [the] <kind> <die>": {count: 2}}
    - "[a|{1..999:count}] (d|dee) {2..1000:sides}[s] [<die>]"
  sides: "[with|that has|of] {2..1000:sides} (sides|faces|sided)"
  how_many: "roll [me|us] {1..999:count}"
  total: "add (them [up|together]|up) | [the] (total|sum) | together | at once"
  pick: "pick | choose | give (me|us) | think (of|up) | generate | select | come up with | name | say | draw | make up | (I|we) (need|want)"
  random: "[at] random | randomly | any | lucky"
  number: "[a] [whole] (number|integer) | {1..999:count} [random|different] [whole] numbers"
  range:
    - "(between|from|in the range [of]) {number:lowest} (and|to|through|thru|up to|-) {number:highest}"
    - "{number:lowest} (to|through|-) {number:highest} | (up to|out of|no (more|higher|bigger) than) {number:highest}"
    - "(under|below|(less|smaller|lower) than) {number:below}"
  also: "and | now | (what|how) about"
