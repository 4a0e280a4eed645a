# These phrases are model-written.
version: 1
phrases:
  the: "the | my | our"
  at: "at | in | on | outside | by | through | with | from | in front of"
  see: >-
    what (do|can) you see | what you [can] see | what are you (looking at|seeing) | (what's|what is) in front of you |
    (look|(have|take) a look) around | describe (what you [can] see|the (view|scene|picture|image))
  who: >-
    [see] (what's|what is|who's|who is) [happening|going on|that|there|standing] <at> | (is there|is|(do|can) you
    see|if|if there's|if there is) (anyone|anybody|someone|somebody|anything|something) [is|standing] <at> | (is
    there|(do|can) you see|if there's|if there is) a (parcel|package|delivery|person|car) <at>
  look: "describe | look at | (have|take) a look (at|in)"
  check: "check | show [me] | see[s] | seeing | shows | showing"
  lens:
    - "[<the>] camera"
    - "[<the>] {name:camera} camera"
  camera:
    - "[<the>] {cameras:camera}"
    - {"[<the>] door": {camera: door}}
    - {"[<the>] front door": {camera: front door}}
    - {"[<the>] back door": {camera: back door}}
    - {"[<the>] doorbell": {camera: doorbell}}
    - {"[<the>] porch": {camera: porch}}
    - {"[<the>] gate": {camera: gate}}
    - {"[<the>] (driveway|drive)": {camera: driveway}}
    - {"[<the>] garden": {camera: garden}}
    - {"[<the>] yard": {camera: yard}}
    - {"[<the>] back[ ]yard": {camera: backyard}}
    - {"[<the>] garage": {camera: garage}}
  one:
    - "[the] ({camera_words:camera}|{ordinal:nth}) [one]"
    - {"[the] last [one]": {nth: -1}}
