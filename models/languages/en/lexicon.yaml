# What neither templates nor embeddings can tell about English words: "on" and "off" have nearly the same vector.
# Every language's lexicon has these keys. Phrases are parted by commas, and the plainest of a class comes first.
#
#   sw(itch/ap)    Each ending in turn. One may be empty, as in light(/s).
#   power * down   A * stands for a few other words.
#
# Among the senses, the fillers and the light verbs, a mark after a word says where or how it counts:
#
#   para^          Only as the first word.
#   out$           Only as the last word, or before one of `after_particles`. It serves among the pronouns too.
#   on!            Only where it is no preposition: it follows a verb, or no object follows it.
#   lit~           It reports a state and gives no order, like a form that is found only through its stem.

# Ways to ask, which change nothing. They count only at the start of a request.
openings: >-
  right, please, hey, hi, ok, okay, oh, um, uh, so, well, now, just, kindly, quickly, also, then, and, alright, all right,
  excuse me, can you, could you, would you, will you, can we, could we, let us, go ahead and, do me a favor and,
  be a dear and, be so kind as to, be able to, is it possible to, would it be possible to, do you think you could,
  i want you to, i need you to, i would like you to, i want to, i need to, i would like to, we need to, time to,
  it is time to, i would appreciate it if you could, i was wondering if you could, you can, try to, possibly,
  are you able to, actually, maybe, quick, yo, hello, remember to, be sure to, feel free to, do us a favor and, do me a favour and,
  go on and, come on, go and, help me, do us a favour and, right then, you may as well, go on then,
  hey there, brr, ugh, phew, ooh, oi, aw, how about you, see if you can, would you be able to,
  i would like it if you could, is there any way you can, is there any way you could, can i get you to, any chance you could
# After these a verb may end in -ing or -ed: "I want the gate closed".
wishes: >-
  would you mind, do you mind, mind, how about, i want, i need, we need, i would like, we would like, i would love,
  can i get, can i have, could i get, could i have, may i have, can we have, can we get, let us have, let us get,
  i could (/really) (use/do with), i fancy, i am in the mood for, we want, we would love, could we (have/get), time for,
  it is time for, let us do
# After these the wanted state follows a verb: "make sure the gate is closed".
assurances: make sure, ensure, see to it, be sure
inquiries: >-
  tell me, let me know, do you know, do you happen to know, i wonder, i was wondering, i want to know, i need to know,
  i would like to know, i (must/gotta/have to) know, quick question, check, check on, find out, see if, show me, any idea, remind me what, do you have, have you got,
  got, look up, read me, report
closings: >-
  please, pretty please, thanks, thank you, for me, for us, will you, would you, could you, can you, ok, okay, cheers,
  if you can, if you would, then, yeah, (would/will/could) ya, ta, thanks a lot, thank you very much, if you do not mind, if you could
# With one of these among its openings or closings, a request is an order even with a question mark.
polite_words: please, can, could, would, will
# These closings are never the end of a note or a message.
courtesies: please, thanks, thank you, for me, for us
# Names for the listener, at either end of a request. More are learned from real requests.
addresses: buddy, mate, pal, dude, man, bro, friend, my friend, dear, my dear, love, darling, pet, chief, sweetheart, honey, sweetie, boss, sir
# After one of these, the speaker says again what was wrong.
corrections: >-
  no, nope, nah, sorry, oops, whoops, wait, hang on, hold on, actually, i mean, i meant, rather, or rather, make that,
  make it, correction, scratch that, better yet, on second thought, on second thoughts, eh
# At the end of a request, these take it back.
withdrawals: >-
  no, nope, nah, stop, wait, cancel, cancel that, cancel it, never mind, nevermind, forget it, forget that,
  forget about it, scratch that, skip it, leave it, do not, do not bother, do not do that, do not do it, not now,
  not yet, not really, maybe not, better not, just kidding, only joking, i am joking, i am kidding, ignore that
# A statement beside a command is no mere reason for it if it has one of these words, by its stem.
hedges: >-
  say, said, tell, told, ask, writ, wrote, shout, yell, quot, jok, kidding, pretend, imagin, suppos, test, would, will,
  could, should, might, may, already, myself, maybe, perhaps, mind, wrong, mistak, command, phras, word, exampl, fine,
  wait, cancel, early, you

# Words that part two clauses, and those of them that add a second thing to a first.
joints: and then, and also, and, then, also, because, so
additions: and, then, also

question_words: what, how, which, why, who, when, where
auxiliaries: is, are, am, was, were, do, does, did, has, have, can, could, will, would, should, shall, may
subjects: i, we, you, he, she, they, someone, somebody
first_person: i, we
recipients: me, us
articles: a, an, the, my, our
indefinite_articles: a, an
pointers: this, that, next
copulas: is, are, am, was, were, gets
# One of these makes an aside a whole statement. The s is that of "Pickle's hungry".
finite_verbs: is, are, am, have, has, can, s, got, want(/s), need(/s), look(/s), feel(/s), smell(/s), keeps
# An aside may begin at one of these with no comma before it, and is unfinished if it ends in one of the next.
statement_openings: i, we, it, he, she, they, there, my, the, that
open_ends: to, and, the, a, of, for, that, my
infinitive_markers: to
how_to: how do, how can, how to
asking_state: how is
remainders: left, remaining
pronouns: it, them, that, this, him, her
negations: not, no, never, nothing, none, neither, nor, without, avoid, refrain, stop *ing, quit *ing
conditions: if, unless, when, whenever, until, till, after, before, while, once, except, but, only, apart from, other than
# These hold such a word, and neither deny a command nor make it depend on anything.
harmless_idioms: >-
  can not, or not, not forget, not let me forget, no longer need, if any, if possible, if you can, if you could, if you would,
  for a while, for a little while, at once, once more, play only, only play, me know when, tell me when, song before, track before,
  one before, day after tomorrow, is not it
# Beside a request that no sentence fits, these show that it is quoted, imagined or already done.
doubts: said, says, told, wrote, joking, kidding, pretend, imagine, suppose, myself, might, perhaps, yesterday
asking_about: did, why, who, when, was, were, should, has
other_people: he, she, they, someone, somebody
times: >-
  tomorrow, tonight, yesterday, later, soon, morning, afternoon, evening, night, noon, midnight, sunset, sunrise,
  weekend, every, daily, oclock, pm, monday, tuesday, wednesday, thursday, friday, saturday, sunday
# These name a day by an occasion, unless they are a date that is known.
occasions: >-
  (on/in/during) * (day/days/birthday/payday/anniversary/holiday/holidays/vacation/week/term),
  the (day/morning/afternoon/evening/night/eve/week/weekend) (of/before/after) *

# Before a number, these give the new value, a delay or an amount of change, a time of day, and a new thing's length.
levels: to, at
offsets: in, on, by
time_prepositions: at
purposes: for
# Free text may begin after one of the first, and end before one of the second. The third are no part of it at either end.
quoting: that, saying
destinations: to, on, onto, in, into
loose_particles: down, over
after_particles: in, now
# After another verb these add nothing: "close up".
completives: up
# These order what a participle says: "have the lamp switched on".
causatives: get, have, give

# Words that no template needs to have.
fillers: >-
  the, a, an, my, our, your, this, that, these, those, some, all, of, to, for, in, at, into, onto, on, me, us, it, his, her,
  its, their, him, them, please, just, now, right now, right away, immediately, quickly, real quick, again, current, currently, s,
  and, level, back to, whole, already, over, for a while, for a little while, for a moment, for a sec, for a bit, for now, at the moment, ahead, one
# The same, in a question.
question_fillers: >-
  going to be, will, be,
  what, how, which, is, are, do, does, did, has, have, been, i, we, you, there, like, looking, look, today, still,
  or, if, whether, say, says, read, reading, showing, got, get, give, here, about, doing, exact, exactly, roughly, approximately, any, much,
  report, update, according, from, out there, at present, remember, leave, presently, actually, outlook, situation, info, reported, in here,
  yet, anyone, anybody, someone, somebody, left, right now, sitting at, to go, fully, completely
# These add nothing to an order for a device, though they may matter to a skill: "move my alarm back".
idle_words: quick, (a bit/a spot/a little) of, a little bit of, for the night, as well, real
# Verbs that say only that something is to be done.
light_verbs: >-
  set, set up, make, change, put, turn, switch, get, give, adjust, go, have, bring, do, flip, flick, power, create,
  pop, hit, press, crank, bump, dial, shift, swap, tweak, paint, throw
# Verbs of handling, which leave it to another word to say what is done: "pull the curtains shut", "knock it off".
handling_verbs: pull, push, roll, slide, swing, wind, draw, knock, stick, whack, slap, bung, chuck, shove, snap, click, kick,
  yank, crack, fling
# These do the same only where a level is given: "take it down to 20".
moving_verbs: take, move, nudge, ease, notch, ramp, jack, step
# With one of these, a number is an amount of change, unless "to" or "at" comes before it.
changes: >-
  up, down, back, raise, lower, increase, decrease, reduce, boost, drop, dim, brighten, fade, bump, more, less, extra, another,
  further, higher, brighter, dimmer, darker, warmer, cooler, hotter, colder, louder, quieter, lighter, faster, slower, longer
# These look like an order for a device, and mean something else: "get off the sofa".
idioms: get (off/on/up/down/out), go (off/out), give up, keep off
alterations: change, adjust, shift, swap, tweak
# These may follow what they are said of: "get the gate open".
resultatives: on, off, up, down, out, open, shut, mute

# The words before a bar mean the sense. Those after it may stand for it, where nothing fits better.
# Those after a second bar do so only beside another word that fits.
actions:
  "on": >-
    on!, back on, power * up, fire * up, light^ * up, boot * up, boot, illuminate, enable, ignite, light the, spark * up
    | activate, start, start * up, wake * up, get * going, get * running, spin * up, crank up
  "off": >-
    off, back off, kill, cut, shut * off, shut * down, power * down, cut * off, turn * out, put * out, switch * out, out$,
    extinguish, douse, disable, deactivate, cut * power, kill * power, snuff * out | | stop
  start: >-
    start, begin, launch, start * up, kick off, get * going, get * started
    | run, activate, get * running, crank up, spin * up, set * going, set * off | on!, crank
  activate: >-
    activate, run, trigger, execute, engage, initiate, apply
    | start, begin, launch, start * up, kick off, fire * up, on!, enable, set, set up, switch to, change to, go to,
    get * going, get * started, set * going | do, go into
  cancel: >-
    cancel, abort, scrap, call * off, get rid of, ditch, dismiss, discard, do away with
    | stop, end, delete, remove, clear, kill, off, forget, shut * off, drop
  stop: stop, halt, end, quit, cease | enough, finish, off, cancel
  pause: pause, suspend, freeze, hold, put * on hold, put * on pause, on hold, on pause | halt | stop, off, block
  resume: >-
    resume, continue, unpause, unfreeze, carry on, keep * going, keep playing, go on, pick * back up,
    start * again, start * back up, play * again, get * going again | play, start playing, start * music, back to playing, go back to, roll, unblock, restore,
    give * back | on!
  play: play, stream | resume, on!, start, tune, tune in, watch, listen to, blast, queue * up | put, (switch/change/flip) to
  next: >-
    next, play * next, skip, skip * forward, move on, advance, following, change * song, change * track,
    jump * forward
  previous: previous, go back, skip back, last, prior, rewind
  lock: lock, lock * up, secure, bolt, deadbolt, latch, throw the (lock/bolt), put the lock on | status
  unlock: unlock, unbolt, unlatch, release the lock, undo * lock, take the lock off, pop the lock | status
  open: open, open * up, ajar, (pull/draw) * back | raise, lift^, status
  close: close, shut | lower, status
  add: >-
    add, append, insert
    | put, stick, throw, pop, toss, write, write * down, jot, jot * down, chuck, bung, note, note * down, include, put * down
  remove: remove, delete, erase, cross * off, take * off, strike | clear, drop
  up: up, increase, raise, boost, higher, more, lift^, hoist, elevate | louder, brighter, warmer
  down: down, decrease, lower, reduce, less, drop^, put * down | quieter, softer, dimmer, cooler
  mute: mute, silence, on (mute/silent), hush | shut * up | off
  unmute: unmute
  arm: arm | activate, enable, set | on!, put
  disarm: disarm | deactivate, disable | off
  repeat: repeat, say * again, come again, pardon
  nevermind: >-
    nevermind, never mind, forget it, forget that, forget about it, scratch that, cancel that, disregard, ignore that,
    it does not matter, do not bother, do not worry about it, no thanks, nothing
  send: send, text, message, sms | tell, let * know, ping, shoot * a (text/message), drop * a line
  call: call, phone, ring, telephone, summon | dial, get * on the line, get * on the phone | get me, bring * up, send for
  find: find, locate, search, track * down, look for | ping
# The other senses, which switch nothing by themselves. The guard and the samples for Home Assistant rely on these.
things:
  light: light, lamp, bulb | lighting
  tv: tv, television, telly
  music: music, audio, playback | song, track, tune, player, playing, media
  track: track, song, tune | music
  timer: timer, countdown, count * down | time me, remind me, alert me, ping me, wake me, wake me up, clock
  time: time | clock, hour, late
  date: date | day, day of the month
  weather: weather, forecast, weather * outside | conditions, raining, snowing, sunny, cloudy, like outside, look outside
  temperature: temperature, temp | warm, hot, cold, chilly, many degrees, degrees, heating, thermostat
  humidity: humidity | humid, muggy, damp, moisture
  brightness: brightness | dim, brighten, bright, lower, raise, intensity, drop, reduce, increase, decrease, fade, level
  volume: volume, loudness | sound, loud
  color: color, colour | hue, shade
  speed: speed | fast
  outdoor: outdoor, outside, outdoors, exterior | out$
  indoor: indoor, inside, indoors, interior
  shopping: shopping, grocery, groceries
  status: >-
    status, state
    | left, remaining, remain, time left, time is left, time remaining, time remains, time is remaining, long,
    long is left, longer, many minutes, to go, running, going
  set: set
  make: make
  dim: dim, darken | dimmer, darker, less bright, down, lower, fade, soften, drop^
  brighten: brighten | brighter, lighter, up, raise
  warmer: warmer, hotter
  cooler: cooler, colder
  all: all, every single
  door: door, doors
  everything: everything | doors, locks, every door, every lock, house
  gate: gate
  garage: garage
  window: window
  blind: blind | shade
  shade: shade | blind
  curtain: curtain, drape
  shutter: shutter
  awning: awning, canopy
  fan: fan
  thermostat: thermostat, heating, central heating, stat | heat, temperature, temp, boiler
  heater: heater
  camera: camera, cam
  vacuum: vacuum, hoover, vac, vacuum cleaner | clean
  security: security, burglar, intruder
  white: white
  red: red
  orange: orange
  yellow: yellow
  green: green
  blue: blue
  purple: purple
  pink: pink
  scene: scene, mode, routine, preset, script
  show: show, display | view, see, let (me/us) see, pull * up, bring * up, look at
# Further senses, on which only this language's own sentences and requests meet. Each language may have any.
synonyms:
  heat: heat, warm, preheat, (heat/warm) * up, reheat | defrost | on!, fire * up, start, get * going
  defrost: defrost, de-ice, deice, thaw, demist | heat, warm, (heat/warm) * up
  cool: cool, chill, precool, (cool/chill) * (down/off)
  boil: boil | heat, (heat/warm) * up | on!, start, get * going, fire * up
  prepare: prepare, brew, whip * up, rustle * up | cook, dispense, make, fix (me/us), get (me/us) | do, get * going, start
  fill: fill, refill, fill * up, top * (up/off) | run (a/the/me/us), draw (a/the/me/us) | start, get * going
  drain: drain, empty
  feed: feed, fed~ | food, dinner, breakfast, supper, meal, dish * out
  water: water, irrigate, sprinkle | hose * down
  mow: mow, mown~ | cut, trim
  clean: clean, tidy, (clean/tidy) * up | vacuum, hoover
  wash: wash, laundry | cycle
  charge: charge, recharge, (charge/juice) * up | top * (up/off)
  battery: battery | charge, juice, range
  dock: >-
    dock, park, recall, return, (send/go/head/come) * home, (send/go) * back, tell * to go home, tell * to (dock/park)
    | base, home, charger, put * away
  base: base | dock, home, charger
  extend: extend, unroll, deploy, (roll/wind/pull/put/bring) * out | open
  retract: retract, stow, (roll/wind/pull/bring) * in$, put * away | close
  hide: hide
  tell: tell, inform, notify, let * know | message, text
  announce: announce, broadcast, make an announcement, tell (everyone/everybody), let (everyone/everybody) know
  log: log, note, (note/jot/write) * down, make a note
  mark: mark, (tick/check/cross) * off, tick
  order: order, reorder
  book: book, reserve | order, call, get (me/us), hail
  print: print, print * (out/off) | run * off
  taxi: taxi, cab
  restart: restart, reboot | power cycle, bounce
  limit: limit, cap | max, maximum
  done: done, finished, complete, completed | ready, over, finish, (tick/check/cross) * off
  full: full | level, left, much, status
  long: long | longer, time
  when: when | time, long (till/until/before)
  air conditioning: ac, a c, aircon, air con, air (conditioning/conditioner) | cooling
  alarm: alarm | security
  bath: bath, tub, bathtub
  elevator: elevator, lift
  fire: fire, fireplace
  oven: oven | cooker
  fridge: fridge, refrigerator
  washer: washer, washing machine
  dryer: dryer, drier, tumble dryer
  sprinkler: sprinkler, irrigation
  mower: mower, lawnmower
  lawn: lawn, grass
  hall: hall, hallway
  bin: bin, trash, rubbish, garbage, dustbin
  car: car, vehicle
  telephone: phone, mobile, cellphone
  internet: internet, wifi, wi-fi
  coffee: coffee | cup of coffee
  channel: channel | station
  power: electricity, energy | power, juice
  usage: usage, consumption, using, consuming | use

# Before anything else, the phrases on the right become the words on the left.
rewritten:
  "": "'s"
  not: "'t"
  are: "'re"
  am: "'m"
  would: "'d"
  will: "'ll"
  have: "'ve"
  can not: can 't, cant, cannot
  will not: won 't, wont
  shall not: shan 't
  do not: don 't, dont
  does not: doesn 't, doesnt
  did not: didn 't, didnt
  is not: isn 't, isnt, ain 't
  are not: aren 't, arent
  was not: wasn 't, wasnt
  were not: weren 't
  has not: hasn 't
  have not: haven 't
  had not: hadn 't
  should not: shouldn 't, shouldnt
  would not: wouldn 't, wouldnt
  could not: couldn 't, couldnt
  must not: mustn 't
  need not: needn 't
  what is: what 's, whats
  how is: how 's, hows
  it is: it 's
  that is: that 's
  who is: who 's
  where is: where 's
  when is: when 's
  there is: there 's
  he is: he 's
  she is: she 's
  is on: "'s on"
  is off: "'s off"
  is open: "'s open"
  is up: "'s up"
  is down: "'s down"
  is the: "'s the"
  is a: "'s a"
  time is: time 's
  is shut: "'s shut"
  let us: let 's, lets
  i am: im
  give me: gimme
  want to: wanna
  going to: gonna
  got to: gotta
  to: to (about/around/roughly)
  oclock: o'clock
  please: pls
  you: u
  half: 1/2
  30 minute: (half/half an/a half) hour, 1/2 hour, 1/2 an hour
  45 minute: three quarters of an hour
  15 minute: (/a) quarter of an hour, quarter hour
  30 second: half a minute
  1 hour: an hour
  for 1 minute: for a minute
  1 minute and: a minute and
  1 hour 15 minute: an hour and a quarter
  one hundred: a hundred
  one thousand: a thousand
  percent: per cent
halves: and a half
decimal_points: point
# These can be part of a number, and are none by themselves.
not_numbers: oh, ones, hundreds, thousands, millions
# Words for a level in percent.
named_levels:
  "50": half, halfway, half way, half power, half speed
  "100": full, max, maximum, full power, full blast, full speed, full whack
  "1": minimum, min, lowest
units:
  second: second, seconds, sec, secs
  minute: minute, minutes, min, mins
  hour: hour, hours, hr, hrs
  percent: percent, %, pct
  degree: degree, degrees, °

# Words that undo each other, as they are said. Speech is checked against these, since each pair shares most of its sounds
# or its place in a sentence.
opposite_words: >-
  on off, up down, lock unlock, locked unlocked, open close, open closed, arm disarm, mute unmute, start stop,
  activate deactivate, enable disable, pause unpause, pause resume, increase decrease, raise lower, add remove,
  connect disconnect, next previous, more less, louder quieter, indoor outdoor, inside outside, upstairs downstairs
# Sounds that people make before they begin, or as they think.
hesitations: um, uh, er, erm, ah, oh, hmm
# Words that may stand before any command, and that the grammar therefore listens for.
lead_ins: and, okay, so, now
# Words that add nothing to a skill's request, wherever they stand. They are kept at the end of free text.
interjections: >-
  so, i do not know,
  oh, ooh, ah, right then, okay, ok, actually, basically, anyway, i suppose, i think, i guess, i reckon,
  let me think, let me see, let us see, hang on, you know, oh dear, oh bother, oops, gosh, kindly, quickly, real
  quick, maybe
# Words that stop or snooze a ring with no wake phrase. Every home has these two beside its own language's.
ring_words: stop, snooze
# Units after which people often add a smaller one, as in "six feet, two inches".
large_units: hour, hours, foot, feet, pound, pounds, stone, dollar, dollars, euro, euros
# Answers to "Did you say this or that?", and the words around one that add nothing.
first_of_two: the (first/former), the (first/former) one
second_of_two: the (second/latter/last), the (second/latter/last) one
around_answers: i, said, meant, the, please

# A word's stem lacks the first of these endings that it has, and any last e. A doubled letter before an ending is single.
endings: ing, ed, es, s
not_endings: ss, us, eed
doubled: bb, dd, gg, mm, nn, pp, rr, tt
plurals: s
# "inner negation" means that a negation may stand next to a command's free text: "Setz Milch nicht auf die Liste".
traits: ""
