# These phrases are model-written.
version: 1
phrases:
  mode: "[the|a|some] ((do not|don't|dont) disturb [mode|setting]|DND [mode]|d n d|quiet (mode|time|hours))"
  turn: >-
    turn | switch | put | set | go | get | take | leave | keep | stay | yourself | this room | the room | in here | back
    | except [for] (alarms|my alarm)
  "on": "on | enable | activate | start | begin | enter | into | extend"
  "off": >-
    off | disable | deactivate | stop | end | cancel | exit | quit | clear | remove | lift | (come|get|go) out of | out
    of | no more | (I'm|I am|we're|we are) (done|finished) with | (is|'s) over
  it: "it | that"
  leave_alone: >-
    (do not|don't) (disturb|bother|interrupt) (me|us|anyone|the baby|the kids) | (I|we) (don't|do not) (want|wish) (to be
    (disturbed|interrupted|bothered)|any (announcements|interruptions|notifications)) | no [more]
    (announcements|interruptions|disturbances|notifications) | (hold|hold back|pause|mute|silence|block|stop|turn off|switch
    off) [all|any] [the|my] (announcements|notifications) | (don't|do not) (announce anything|make any announcements) |
    leave (me|us) (alone|in peace) | (keep|hold) (the|any|all) (announcements|notifications) (off|back|quiet) |
    (announcements|notifications) off | (don't|do not) let (anyone|anybody|anything) (disturb|bother|interrupt) (me|us) |
    (go quiet|quiet|hush) (until|till) ({when:end}|{bare_when:end}) | (be|keep|stay) quiet (until|till)
    ({when:end}|{bare_when:end}) | (I'm|I am|we're|we are) not to be disturbed | (nobody|no one) (disturb|bother) (me|us) |
    (don't|do not) (bug|pester) (me|us)
  no_noise: >-
    ((I|we) (need|want|would like|'d like)|give (me|us)) [some] (peace [and quiet]|quiet) | peace and quiet | go quiet |
    hush | shush | quiet | keep it down | (don't|do not) (make a sound|say anything|interrupt) | no (noise|talking) [from
    you] | (a bit of|a little) (peace|quiet)
  lasting: ["(for|by) [about|the next|another] {duration:length} | (until|till|til|up to) ({when:end}|{bare_when:end}|the {bare_when:end})", {"tonight | all night | overnight | for (the [rest of the] (night|evening)|tonight) | for the rest of (the day|today)": {overnight: 1}}]
  end: "[to] ({when:end}|{bare_when:end}|{duration:length})"
  instead: "no | actually | make (it|that) | change (it|that) | instead | extend (it|that)"
  reason: >-
    (I'm|I am|we're|we are) (going to (bed|sleep)|(having|taking) a nap|napping|working|studying|sleeping|in a meeting|on a
    call|busy) | the baby ('s|is) (asleep|sleeping|napping) | (I'm|I am|we're|we are) (in a meeting|on a
    call|working|busy|sleeping|napping|studying) (until|till) {bare_when:end} | so
  may_disturb: >-
    you (can|may) (disturb|interrupt|bother) (me|us) [again] | (allow|resume|unmute|enable) [the]
    (announcements|notifications) [again] | (turn|switch) [the] (announcements|notifications) [back] on |
    (announcements|notifications) back on
  status: "is | are (you|we) | am I | when | how (long|much longer) | until when | what time | status | check"
  ends: "end[s] | finish[es] | go[es] off | over | last[s] | left | set | active | enabled | until | turned | switched"
  missed: >-
    what (did|have) (I|we) miss[ed] | (did|have) (I|we) miss[ed] (anything|any (announcements|notifications)) | [were
    there|are there|read|play] [me] [any|the|my] (missed|held) announcements | (were|are) there any announcements
