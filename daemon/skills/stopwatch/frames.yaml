version: 1
intents:
  StopwatchStatus:
    effect: answers
    frames:
      - stopwatch [read]
      - {needs: elapsed, during: stopwatch}
      - {needs: read, during: stopwatch, after: StartStopwatch ResumeStopwatch StopStopwatch StopwatchStatus}
  StartStopwatch:
    may: let from_zero
    flags: restart from_zero
    frames:
      - start|restart stopwatch
      - time_me
      - {needs: restart it, after: StartStopwatch StopStopwatch StopwatchStatus ResumeStopwatch}
  StopStopwatch:
    may: let done
    frames:
      - stop stopwatch
      - stop_timing
      # The skill leaves out `stopwatch_alone` while something rings, since "stop" is then meant for that.
      - {needs: "stop|done [it]", during: stopwatch_alone, after: StartStopwatch ResumeStopwatch StopwatchStatus}
  ResumeStopwatch:
    may: let
    frames:
      - resume stopwatch
      - {needs: "resume [it]", after: StopStopwatch}
  ResetStopwatch:
    may: let
    frames:
      - reset stopwatch [from_zero]
      - {needs: reset it, after: StartStopwatch StopStopwatch StopwatchStatus ResumeStopwatch}
