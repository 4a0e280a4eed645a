# Dutch words as English ones. It is model-written.
version: 1
waking: wekker
rules:
  - ['(?:een )?half ?uur(?:tje)?(?<!en een half uur)', 30 minutes]
  - ['(?:een )?kwartier', 15 minutes]
  - ['anderha(?:lf|lve)', "1.5"]
  - ['(\d+) en een hal(?:f|ve)', '\1.5']
  - ['(\d+) komma (\d+)', '\1.\2']
  - ['(?:een|één)(?= (?:uur|minuut|seconde|dag|week|procent|graad)\b)', "1"]
  - ['half (\d+)', '\1-:30']
  - ['kwart over (\d+)', '\1:15']
  - ['kwart voor (\d+)', '\1-:45']
  - ['(?<=om )(\d+) over (\d+)', '\1 minutes past \2']
  - ['(?<=om )(\d+) voor (\d+)', '\1 minutes to \2']
  - ['(?<=om )(\d+)(?: uur |[.:])(\d\d)(?: uur)?', '\1:\2']
  - ['(?<=om )(\d+) uur', '\1 oclock']
  - ['met(?= \d+ (?:%|procent|graden))', by]
  - ['aan(?= (?:de|het|mijn) )', to]
words:
  "-": toe, eens, er
  the: de, het
  a: een
  of: van
  my: mijn, m' n
  this: dit, deze
  that: dat, die
  all: alle, al
  everything: alles
  a bit: een beetje, iets
  i: ik
  me: mij, me
  we: wij, we
  you: jij, je
  he: hij
  they: zij, ze
  and: en
  or: of
  then: dan, daarna
  also: ook
  okay: oké, nou
  please: alsjeblieft, alstublieft, graag
  thanks: bedankt, dank je, dank je wel
  just: even
  now: nu, meteen
  again: weer eens, opnieuw
  still: nog
  uh: eh, ehm, uh, uhm
  can you: kun je, kan je, kunt u, wil je, zou je
  i want to: ik wil
  tell me: vertel me, zeg me, geef me
  not: niet, geen
  "no": nee
  "yes": ja
  never: nooit
  nothing: niets, niks
  without: zonder
  avoid: vermijd, stop met
  if: als, indien
  once: zodra
  until: tot, totdat
  after: na, nadat
  before: voordat
  while: terwijl
  except: behalve
  but: maar
  only: alleen
  i mean: ik bedoel
  wait: wacht
  never mind: laat maar, vergeet het
  said: zei, gezegd, zegt
  perhaps: misschien
  what: wat, welke, welk
  what time is it: hoe laat is het
  how: hoe
  how much: hoeveel, hoe veel
  how long: hoe lang, hoelang
  when: wanneer
  where: waar
  who: wie
  why: waarom
  is: is, staat
  are: zijn, staan
  have: heb, hebben
  has: heeft
  in: in, over
  at: om
  to: naar, op
  for: voor
  with: met
  every: elke, iedere
  next: volgende, volgend
  previous: vorige, vorig
  put: zet, zetten
  make: doe, doen, maak, maken
  switch: schakel
  set: stel, instellen
  change: verander, wijzig
  "on": aan
  "off": uit
  switch on: aanzetten, aandoen, inschakelen
  switch off: uitzetten, uitdoen, uitschakelen
  open: open, openen, opendoen
  opened: geopend
  close: sluit, sluiten, dichtdoen
  shut: dicht
  closed: gesloten
  lock: vergrendel, vergrendelen, op slot
  unlock: ontgrendel, ontgrendelen, van het slot, van slot
  activate: activeer, activeren
  deactivate: deactiveer, deactiveren
  start: start, starten
  stop: stop, stoppen
  pause: pauzeer, pauzeren, pauze
  resume: hervat, hervatten, ga verder
  cancel: annuleer, annuleren
  remove: verwijder, verwijderen
  add: voeg, toevoegen
  play: speel, afspelen
  repeat: herhaal
  increase: verhoog
  reduce: verlaag
  up: omhoog
  down: omlaag
  higher: hoger
  lower: lager
  louder: harder, luider
  quieter: zachter
  more: meer
  less: minder
  wake: wek
  light: licht
  lights: lichten
  lamps: lampen
  lighting: verlichting
  tv: televisie
  music: muziek
  song: nummer, liedje
  sound: geluid
  brightness: helderheid
  color: kleur
  temperature: temperatuur
  humidity: luchtvochtigheid
  scene: scène
  door: deur
  timer: kookwekker
  alarm: wekker
  alarms: wekkers
  list: lijst
  weather: weer
  time: tijd
  date: datum
  second: seconde
  seconds: seconden
  minute: minuut
  minutes: minuten
  hours: uur, uren
  day: dag
  days: dagen
  today: vandaag
  tomorrow: morgen
  tomorrow morning: morgenochtend, morgenvroeg
  yesterday: gisteren
  in the morning: s ochtends, s morgens
  in the afternoon: s middags
  in the evening: s avonds
  this evening: vanavond
  tonight: vannacht
  midnight: middernacht
  later: straks
  on weekdays: doordeweeks, op werkdagen
  percent: procent
  degrees: graad, graden
