# `title` holds the verb and any words after it. `put` is a verb that serves for devices too, so it needs a musical noun.
version: 1
intents:
  Pause:
    may: pause_too
    frames:
      - pause [music|track|radio|it]
      - stop music|track|radio|station
      - stop_playing [music|radio]
      - {needs: goes_off it, after: PlayMedia Resume Next Previous}
  SetSleepTimer:
    may: pause_too sleep_too light_verb
    frames:
      - stop|pause|goes_off music|track|radio|station later
      - plays_on for_a_while
      - more_music
      - {needs: then_stop, after: &listening PlayMedia Resume Next Previous PlayNoise}
      - {needs: it_goes_on for_a_while, after: *listening}
      - stop_playing [music|radio] later
      - sleep_timer [later|length]
      - {needs: "stop|pause|goes_off [it] later", after: PlayMedia Resume Next Previous PlayNoise SetSleepTimer}
      - {needs: "stop|pause|goes_off [it] later", during: noise}
      - {needs: later|length, asked: length}
  CancelSleepTimer:
    may: light_verb
    frames:
      - cancel sleep_timer
      - {needs: play_on, during: sleep_timer}
  SleepTimerStatus:
    effect: answers
    frames:
      - how_long sleep_timer
      - {needs: when_it_stops, during: sleep_timer}
  Resume:
    may: resume_too
    frames:
      - resume [music|track|radio|it]
      - go_on music|track
      - play
      - {needs: "play|go_on|put [it] [again]", after: Pause}
  Next:
    may: play put go
    frames:
      - next [track]
      - skip [track|it] [next]
      - {needs: again|another, after: Next}
  Previous:
    may: play put go again
    frames:
      - previous [track]
      - last_track
      - {needs: again|another, after: Previous}
  NowPlaying:
    effect: answers
    lenient: true
    flags: album
    may: album track music
    frames:
      - what_plays
      - album
      - {needs: who, after: NowPlaying PlayMedia Next Previous Resume}
  PlayMedia:
    one_command: true
    may: shuffle play_too lasting
    flags: shuffle radio no_music play title
    frames:
      - play|put|shuffle music|radio|marked
      - play|put|shuffle soundtrack
      - the_soundtrack
      - no_music
      - title
      - tune
