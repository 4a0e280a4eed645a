version: 1
language: en
skip_words: [please]
intents:
  Describe:
    data:
      - sentences:
          - "what (do|can) you see"
          - "what does the camera see"
          - "describe (the picture|what you see)"
      # Nothing but small words stands around the name here, so a rewording would take a picture for any talk of it.
      - metadata: {exact: true}
        sentences:
          - "[<ask>] what (do|can) you see [<at_camera>] [<now>]"
          - "[<ask>] (tell me|describe|say) what you [can] see [<at_camera>] [<now>]"
          - "[<ask>] (what's|what is|who's|who is) [(happening|going on|that|there)] <at_camera> [<now>]"
          - "[<ask>] (tell me|see|check) (what's|what is|who's|who is) [(happening|going on)] <at_camera> [<now>]"
          - "(is there|is|(do|can) you see) (anyone|anybody|someone|somebody|anything|something) <at_camera> [<now>]"
          - "(is there|(do|can) you see) a (parcel|package|delivery|person|car) <at_camera> [<now>]"
          - "[<ask>] (describe|look at|(have|take) a look at) (<camera>|the (view|scene|picture|image) [<at_camera>])"
          - "[<ask>] check <the_camera>"
          - "what (does|can) <the_camera> (see|show) [<now>]"
          - "what is <the_camera> (seeing|showing) [<now>]"
          - "(what are you (looking at|seeing)|(what's|what is) in front of you) [<now>]"
          - "[<ask>] (look around|(have|take) a look around)"
expansion_rules:
  ask: "(can|could|would) you"
  now: "[right] now"
  the_camera: "[the|my|our] [{camera}] camera"
  camera: "([the|my|our] {camera}|<the_camera>)"
  at_camera: "(at|in|on|outside|by|through|with|from|in front of) <camera>"
lists:
  # The usual places, so that the skill can say how to add a camera. The config's own names come before these.
  camera:
    values: [door, front door, back door, doorbell, porch, gate, driveway, garden, yard, backyard, garage]
