version: 1
phrases:
  the: the | my | our | this | that | your
  det: "<the> [whole|entire|current]"
  to_do: to[ ]do | to do's | things to do | task[s]
  list:
    - "[<det>] list"
    - "[<det>] {lists:list} list"
    - "<det> {label:list}['s] list"
    - "[<det>] list (called|named|for|of) [<the>] {label:list}"
    - "[<det>] list (called|named) {lists:list}"
    - {"[<det>] shopping list": {list: shopping}}
    - {"[<det>] grocery list": {list: grocery}}
    - {"[<det>|today's] <to_do> list | [<det>] list of things to do | (my|our) (tasks|to[ ]dos)": {list: to do}}
  named: "{label:list}['s] list"
  bare_list: ["[<the>] {lists:list}", {"[<the>] (shopping|groceries)": {list: shopping}}, {"[the] (tasks|to[ ]do[s])": {list: to do}}]
  elsewhere: "(my|our) {label:elsewhere}"
  that_one: "<the> {label:list} one"
  lists: "[all] [of] [<the>] [available|saved|last [{number}]] lists [that] [I have|I made|I've made]"
  prep: to | on | onto | on to | in | into
  to_list:
    - "<prep> [<det>] [{label:list}] list[:|,]"
    - {"<prep> [<det>] <to_do> list[:|,]": {list: to do}}
  from_list:
    - "(from|off [of]) [<det>] [{label:list}] list"
    - {"(from|off [of]) [<det>] <to_do> list": {list: to do}}
  noun: item[s] | thing[s] | entry | stuff
  something: "([a|an|the|this|that|these|some|one more|another|a new|a few] <noun> | something [else] | this | that | it | them | these) [should go|needs to go|should be added|back] [<prep>|from|off [of]]"
  it: it | that
  add: "[also] (add | include | append | insert)"
  put: put [down] | write [down] | stick | pop | throw | chuck | jot [down] | note [down] | place | enter | (I|we) need | get
  add_too: too | as well | also
  onto: "{items:item} [too|as well] [added|put|down|back] <prep>"
  things: "[some] {things:item}"
  task: "{items:item}"
  things_onto: "{things:item} (needs to|should|can|must) (go|be added|be put|be) <prep>"
  and_things: ["[oh] [,] (and [also]|also|plus) [some] {things:item} [too|as well]", "[some] {things:item} [,] (too|as well)"]
  back: "(put|add) [the] {things:item} back [on]"
  and_onto: "and {things:item} <prep>"
  put_it: "[,|.] [and|so] [can you|could you|please] (<add>|<put>) (it|them|some|that) <prep>"
  out_of:
    - "(we're|we are|I'm|I am) [all|nearly|almost|running] out of {things:item} [again] <put_it>"
    - "(I|we) (need [to]|have to|must) {items:item} <put_it>"
    - {"(we've|we have|I've|I have) run out of {things:item}": {list: shopping}}
    - "<the> {label:list} list needs [some] {things:item}"
  as_one: "[it's|it is|that's|as|just] (one|a single) [item|thing] | together | yes"
  as_two: "[they're|they are|it's|that's|as] (two|separate) [separate] [items|things] | separately"
  remove: take | cross | tick | check off | scratch | strike | knock | mark off
  delete: delete | remove | erase | get rid of | drop | trash | discard | scrap | cancel | eliminate | throw (away|out)
  remove_too: off | out | away | from | too | as well
  off_of: "[off|out] {items:item} (from|off [of|from]|out of|on|in)"
  known: "[the] {list_items:item}"
  known_off: ["(take|cross|tick|check|scratch) [the] {list_items:item} off", "(cross|tick|check|scratch) off [the] {list_items:item}"]
  nth:
    - "the {ordinal:nth} (item|one|thing|entry|line)"
    - "(item [number]|number) {1..99:nth}"
    - {"the last (item|one|thing|entry|line)": {nth: -1}}
  got: "(I|we) ([already|just] (got|bought|have|picked up)|'ve (got|bought)|have (got|bought)|(don't|do not|no longer) need) {things:item} [any[ ]more]"
  them_off: "[so|and] [you can] ((take|cross|tick|check|scratch) (it|them|that|those) off | (remove|delete) (it|them|that|those) [from])"
  clear: clear [out] | empty [out] | wipe | clean | reset
  everything: everything | it all | all [of] [the|my] (items|things|entries) | the contents
  restore: restore | bring back | undelete | recover | get back
  restore_too: deleted
  create: create | make | start | begin | set up | prepare | (I|we) (need|want) a new
  create_too: up | new
  new:
    - "(a|an|another) [new|blank|empty|fresh] [{label:list}] list"
    - {"(a|an|another) [new] <to_do> list": {list: to do}}
  fresh: ["[create|make|start] new list", "(create|make|start) new {label:list} list"]
  called: ["[and] (called|named|titled|call it|name it) {text:list}", "(for|of) [<the>] {label:list}"]
  with: "(with|and add|and put) {things:item} [(on|in|to) it]"
  answer: ["[call it|name it] [<the>] {label:list}", {"[call it] <to_do>": {list: to do}}]
  read: >-
    read [me|us] [out|back] | show [me|us] | display | open | check | tell me | list | (bring|pull) up | go through | give me | let me (see|hear) | see | hear
    | what ('s|is|are) [there|left|still] | what else is | what do (I|we) have | what have (I|we) got | what did I put | what | which
    | how many (items|things) are | is there anything
  read_too: "[the] (items|things|contents) | everything | out [loud] | aloud | back | left | are there | do (I|we) have | have (I|we) (got|made) | for today"
  is_on: "(is|are|is there|are there|do (I|we) have|have (I|we) got|did (I|we|you|anyone|anybody) (put|add)|have (I|we|you) (put|added)|(check|see) (if|whether) [there's|there is|I have]) [any|already|still] {things:item} [is|are] [already|still] (on|in|to)"
  to_buy: [{"what [else] do (I|we) [still] (need|have) to buy | what do (I|we) need from the (shop[s]|store|supermarket)": {list: shopping}}]
  do_we_need: [{"do (I|we) [still] need [any] {list_items:item}": {list: shopping}}]
  also: and | (what|how) about
