# These phrases are model-written.
version: 1
phrases:
  stopwatch: "[a|the|my] stop[ ]watch"
  let: "turn | switch | put | set | let | get | hit | press | (with|using) <stopwatch> | starting"
  it: "it | that"
  start: >-
    start [up] | begin | set [off|up] | run | launch | open | (turn|switch|put) on | on | get | going | go | give me |
    kick off | (I|we) (need|want) | new | running
  restart: "restart | start over | reset and (start|restart)"
  from_zero: "(from|at) (zero|0|scratch|the (start|beginning)) | over | new"
  time_me: >-
    [start|begin] timing [me|us|this] | time (me|us|this) | time (me|us) (while|doing|running|going|getting) {text:activity} | start counting up | count up |
    time how long (it|this|I|we) take[s] [[me|us] [to {text:activity}]]
  stop: "stop | pause | hold | halt | freeze | end | finish | (turn|switch) off | off"
  stop_timing: "(stop|finish|quit|pause) (timing [me|us]|counting up) | stop the clock"
  done: "[I'm|I am|we're|all] (done|finished)"
  resume: "start it [up] again | resume | continue | unpause | carry on [with] | keep [on] (going|timing|running) | keep | back on"
  reset: "reset | clear | cancel | delete | remove | zero | wipe | get rid of | [back] to (zero|0)"
  read: >-
    how (long|much time|many (minutes|seconds)) [was that] | [the] (time|status|reading) | [been] (running|going) [for] |
    check | read | where | elapsed | passed | gone [by] | up to | show[s] | [a] (lap|split) [time] | so far | since | started
  elapsed: >-
    how long ((has|'s) it been [running|going]|have (I|we) been (going|timing)|did (I|we|that|it) take [me|us]) [so far] | how much time
    has (passed|elapsed|gone by) | (what's|what is|what was) my time | [the] elapsed time | lap [time]
