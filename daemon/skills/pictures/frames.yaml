# `camera` has the config's names and the usual places, so that the skill can say how to add a camera.
# `lens` is the word "camera" itself, and `who_too` a verb that a language puts at the end.
version: 1
intents:
  Describe:
    effect: answers
    may: who_too
    frames:
      - see [at] [camera] [lens]
      - who|look camera|lens
      - check lens [at] [camera]
      - {needs: "camera|one [at] [lens]", asked: camera}
