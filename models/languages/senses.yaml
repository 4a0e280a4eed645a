# What holds for the senses in every language. Each language's lexicon.yaml gives its words for them.
opposites: >-
  on off, start stop, start cancel, activate off, pause resume, pause play, next previous, lock unlock, open close,
  add remove, up down, mute unmute, arm disarm, outdoor indoor, dim brighten, warmer cooler, heat cool, fill drain,
  extend retract, show hide
# To wish for a thing is to order this: "I'd love an espresso".
wished_for: prepare, play, activate, show
# These things open upwards, so for them "up" and "open" are one action, as are "down" and "close".
lifted: blind, shade, shutter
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
