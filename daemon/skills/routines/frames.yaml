version: 1
intents:
  GoodMorning:
    may: run routine everyone my_day
    frames: [good_morning]
  GoodNight:
    may: run routine everyone
    frames: [good_night]
  RunNamedRoutine:
    frames:
      - {needs: "named run|routine [run] [routine]", during: routines}
  ListRoutines:
    effect: answers
    frames: [list_routines]
