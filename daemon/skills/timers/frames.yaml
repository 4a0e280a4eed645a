# A phrase whose name ends in `_too` holds words that go with that verb and mean nothing alone, such as its particle.
version: 1
intents:
  CancelTimer:
    effect: deletes
    may: cancel_too which all but
    several: name
    frames:
      - cancel timer|which|called
      - {needs: cancel all, during: timers}
      - {needs: "[cancel] [not_all] which|one|all", asked: which}
  PauseTimer:
    may: pause_too which all but
    several: name
    frames:
      - pause timer|which|called
      - {needs: "pause it|all", during: timers, after: &timer_intents StartTimer ExtendTimer ShortenTimer ChangeTimer ResumeTimer TimerStatus}
  ResumeTimer:
    may: resume_too which all but
    several: name
    frames:
      - resume timer|which|called
      - {needs: "start [again] timer|which", during: paused_timers}
      - {needs: "resume|start [again] [it]", during: paused_timers, after: PauseTimer}
  ExtendTimer:
    may: extend_too which all it
    flags: timer
    asks: length
    frames:
      - extend|add timer|which|called [length|to_length|more]
      - more timer|which|called [add]
      - {needs: "extend|add length", during: &ticking timers timers_ringing}
      - {needs: "[add|extend] more", during: *ticking}
      - {needs: length|number, asked: minutes length}
      - {needs: "[not_all] which|one|all", asked: which}
  ShortenTimer:
    may: shorten_too which all it
    flags: timer
    asks: length
    frames:
      - shorten timer|which|called [length|less]
      - take length timer|which|called
      - less timer|which|called
      - {needs: "shorten|take length", during: timers}
      - {needs: less, during: timers}
      - {needs: length|number, asked: minutes length}
      - {needs: "[not_all] which|one|all", asked: which}
  ChangeTimer:
    may: change_too which all it
    flags: timer restart again
    asks: length
    frames:
      - change timer|which|called [to_length]
      - restart timer|which|called [to_length]
      - set timer to_length instead  # with `which`, it would take "set a timer for 5 minutes, no, 3 minutes"
      - start again timer|which
      - {needs: change to_length, during: *ticking, after: *timer_intents}
      - {needs: change it to_length, during: *ticking}
      - {needs: restart, during: *ticking, after: *timer_intents}
      - {needs: instead to_length, during: timers, after: StartTimer ChangeTimer}
      - {needs: length|number, asked: minutes length}
      - {needs: "[not_all] which|one|all", asked: which}
  TimerStatus:
    effect: answers
    lenient: true
    may: status_too which all
    frames:
      - status|left timer|which|called [left]
      - remaining
      - {needs: left, during: timers}
  StartTimer:
    may: set set_too start named
    several: length
    asks: length
    frames:
      - new length [another] [number]
      - new_of_length
      - {needs: new_of_length, during: *ticking}  # as likely as adding that length to a timer that runs
      - set|start new [number]
      - count length [another]
      - set|start count
      - {needs: another length|number, after: StartTimer}
      - {needs: "[set] new number", after: StartTimer}
      - {needs: length|number, asked: minutes length}
