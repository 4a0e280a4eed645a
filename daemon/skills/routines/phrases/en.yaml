# These phrases are model-written.
version: 1
phrases:
  good_morning: >-
    [a very] good[ ]morning | morning [morning] | mornin | top of the morning | start (my|the) day | [give me|tell
    me|what's|what is] [my|the] (morning|daily) briefing | brief me
  good_night: "good[ ]night | night[y] night"
  run: >-
    run | start | do | begin | activate | launch | kick off | trigger | play | go through | it's time for | it's | it is
    | I'm | I am | we're | we are
  routine: "routine"
  everyone: "everyone | everybody | all | to you [too] | sunshine | sleep (well|tight)"
  named: "[the|my|our] {routines:name}"
  list_routines: >-
    (what|which) routines [are there|do (I|we|you) have|have (I|we) got|do you know|are set up] | (list|what are|tell
    me) [all] [my|our|the|your] routines
  my_day: "(what|how) ('s|is|does) (my|the|our) day (look[ing] [like]|like) [today] | what ('s|is) (on|happening|new|the plan) [for] [today] | what (have I|do I have|have we) [got] [on] today | (tell me about|run me through) (my|the) day | how are you"
