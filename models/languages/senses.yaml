# What holds for the senses in every language. Each language's lexicon.yaml gives its words for them.
opposites: >-
  on off, start stop, start cancel, activate off, pause resume, pause play, next previous, lock unlock, open close,
  add remove, up down, mute unmute, arm disarm, outdoor indoor
# Any word for the action on the left may stand for these, beside another word that fits.
may_stand_for:
  "on": start, activate, resume, play, arm
  "off": cancel, stop, pause, disarm
  start: on, activate, play
  activate: on, start, arm
  cancel: stop
  stop: off, cancel, pause
  resume: play
  play: resume
  remove: cancel
