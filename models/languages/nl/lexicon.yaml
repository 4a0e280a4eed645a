# Dutch. It is model-written. en/lexicon.yaml explains each key and the marks.
openings: >-
  alsjeblieft, alstublieft, aub, graag, hé, hey, hoi, hallo, ok, oké, nou, nu, zeg, en, dan, dus, goed, even, sorry,
  (kun/kan/wil/zou) (je/jij), (kunt/wilt/zou/kan) u, kunnen we, je (kunt/kan/mag), laten we, ik wil (/graag) dat je, is het mogelijk om,
  probeer, vergeet niet, denk eraan
wishes: ik wil, ik wil graag, (we/wij) willen, (we/wij) willen graag, ik zou graag, mag ik, mag, kan ik
assurances: zorg (/ervoor) dat
inquiries: >-
  (vertel/zeg/geef) (me/mij), (vertel/zeg) eens, laat (me/mij) (weten/zien), weet (je/jij/u), (kun/kan) je (/me/mij) (vertellen/zeggen),
  ik wil (/graag) weten, ik vraag me af, controleer, check, kijk of
closings: >-
  alsjeblieft, alstublieft, aub, graag, bedankt, dank (je/u), dank (je/u) wel, dankjewel, voor (me/mij/ons), wil je, ok, oké, hoor, als het kan
polite_words: alsjeblieft, alstublieft, aub, graag, kun, kan, kunt, kunnen, wil, wilt, zou, mag, mogelijk
courtesies: alsjeblieft, alstublieft, aub, bedankt, dank (je/u), dankjewel, voor (me/mij/ons)
addresses: vriend, maat, makker, schat, lieverd, baas, alexa, siri, google
corrections: nee, sorry, pardon, oeps, wacht, wacht even, ik (bedoel/bedoelde), liever, of liever, of nee, eigenlijk, maak er maar
withdrawals: >-
  nee, stop, wacht, annuleer, laat maar, laat maar zitten, vergeet het, vergeet het maar, (toch/liever/nu/nog) niet, (toch/doe) maar niet,
  hoeft niet, grapje
hedges: >-
  zei, zegt, gezegd, vroeg, schreef, roept, grapje, stel, test, zou, zal, ga, gaat, al, zelf, misschien, fout, opdracht, zin, woord, voorbeeld

joints: en dan, en daarna, en ook, en, daarna, omdat, want
additions: en, dan, daarna, ook

question_words: wat, hoe, welk(/e), waarom, wie, wanneer, waar, hoeveel, hoelang, waarop
auxiliaries: >-
  is, zijn, ben, was, waren, wordt, worden, werd, heb, hebt, heeft, hebben, had, kan, zal, zou, moet, staat, staan, brandt, zit, loopt
subjects: ik, we, wij, je, jij, u, hij, zij, ze, iemand
first_person: ik, we, wij
recipients: me, mij, ons
articles: de, het, een, mijn, onze, ons
indefinite_articles: een
pointers: dit, deze, dat, die
copulas: is, zijn, was, waren, staat, staan, wordt
finite_verbs: is, zijn, ben, heb, heeft, hebben, kan, wordt
statement_openings: ik, we, wij, hij, er
open_ends: te, naar, en, de, het, een, van, voor, dat, mijn
infinitive_markers: te
how_to: hoe (kan/moet/doe/zet/open/sluit)
asking_state: hoe (is/staat/gaat)
remainders: over, resterend(/e), nog
pronouns: hem, ze, het$, die$, dat$
negations: niet, geen, nee, nooit, niets, niks, noch, zonder, vermijd, stop met, (hou/houd) op
conditions: als, indien, tenzij, wanneer, zodra, tot, totdat, na, nadat, voordat, terwijl, zolang, behalve, maar, alleen
harmless_idioms: >-
  kan niet, of niet, niet vergeten, vergeet niet, niet vergeet, niet meer nodig, als het kan, indien mogelijk, als je kunt, speel alleen,
  (doe/zet/stop/ga/laat) maar
doubts: zei, zegt, gezegd, schreef, grapje, stel dat, zelf, misschien, gisteren
asking_about: waarom, wie, wanneer, was, waren, werd, heb, heeft, moet, zal
other_people: hij, zij, ze, iemand
times: >-
  morgen, overmorgen, morgenochtend, morgenvroeg, morgenmiddag, morgenavond, gisteren, straks, later, zometeen, ochtend(/s), middag(/s),
  avond(/s), nacht(/s), vanmiddag, vanavond, vannacht, middernacht, zonsopgang, zonsondergang, weekend, elke, iedere, dagelijks,
  maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag
occasions: >-
  (op/in/tijdens) * (dag/verjaardag/trouwdag/schooldag/vakantie/week),
  de (dag/ochtend/middag/avond/nacht/week) (van/voor/na) *

levels: op, naar, tot
offsets: over, met, in
time_prepositions: om, rond
purposes: voor, van
quoting: dat
destinations: aan, op, naar, in, bij
loose_particles: even, ook, nog
after_particles: in, op, en, nu, alsjeblieft, doen, zetten, maken, willen, kunnen, is, staat
completives: ""
causatives: ""

fillers: >-
  de, het, een, mijn, m'n, onze, ons, je, jouw, dit, deze, dat, die, alle, al, wat, van, naar, voor, in, op, aan, bij, te, me, mij, hem, ze, er,
  alsjeblieft, alstublieft, graag, even, eens, maar, nu, meteen, direct, snel, weer, opnieuw, huidig(/e), momenteel, op dit moment, en, ook,
  hele, toe, stand, niveau, een beetje, iets, eventjes, hier, willen, kunnen
question_fillers: >-
  hoe, welk(/e), hoeveel, waarop, is, zijn, heb, heeft, hebben, ik, we, wij, jij, daar, vandaag, nog, nog steeds, of, staat, staan, zit, zegt,
  geeft, precies, gelaten, laten, iemand, eigenlijk, alweer, hoog
idle_words: voor de nacht
light_verbs: >-
  zet(/ten), doe(/n), maak, maken, schakel(/en), stel, instellen, stel * in$, verander(/en), wijzig(/en), pas * aan$, draai(/en), geef, hebben,
  (gezet/gedaan/ingesteld)~
handling_verbs: trek(/ken), duw(/en), schuif, schuiven, rol(/len), gooi(/en)
moving_verbs: ""
changes: >-
  omhoog, omlaag, hoger, lager, verhoog, verhogen, verlaag, verlagen, dim(/men), meer, minder, extra, feller, lichter, donkerder, warmer,
  kouder, koeler, harder, luider, zachter, sneller, langzamer, langer
idioms: ""
alterations: verander(/en), wijzig(/en), verzet
resultatives: aan, uit, open, dicht, omhoog, omlaag, stil

actions:
  "on": >-
    aan$, aanzetten, aandoen, inschakelen, schakel * in$, (aangezet/aangedaan/ingeschakeld)~, brandt~ | activeer, activeren, start(/en)
  "off": uit, uitzetten, uitdoen, uitschakelen, afzetten, zet * af, deactiveer, deactiveren, (uitgezet/uitgedaan/uitgeschakeld)~
  start: start(/en), begin(/nen) | activeer, activeren
  activate: activeer, activeren, uitvoeren, voer * uit | start(/en), aan$, aanzetten
  cancel: annuleer, annuleren, afbreken, breek * af | stop(/pen), verwijder(/en), wis(/sen), uit
  stop: stop(/pen), beëindig(/en) | uit, annuleer
  pause: pauze, pauzeer, pauzeren, op pauze, onderbreek
  resume: hervat(/ten), (ga/speel) * (verder/door), verder, doorgaan | speel, afspelen
  play: speel, spelen, afspelen, speel * af, luisteren, horen | aan$, start(/en)
  next: volgend(/e), overslaan, sla * over
  previous: vorig(/e), laatste, terug
  lock: vergrendel(/en), op slot, afsluiten, sluit * af, (vergrendeld/afgesloten)~ | status
  unlock: ontgrendel(/en), van (/het) slot, haal * van (/het) slot, ontgrendeld~ | status
  open: open(/en), opendoen, openmaken, openzetten, geopend~ | omhoog, status
  close: sluit(/en), dicht, dichtdoen, dichtmaken, gesloten~ | omlaag, naar beneden, status
  add: voeg, toevoegen | zet(/ten), schrijf, noteer
  remove: verwijder(/en), wis(/sen), schrap(/pen), haal * (af/weg) | leeg
  up: omhoog, hoger, meer, verhoog, verhogen | harder, luider, feller, warmer
  down: omlaag, lager, minder, verlaag, verlagen | zachter, donkerder, kouder, koeler
  mute: demp(/en), stil, mute
  unmute: unmute, dempen opheffen
  arm: scherp | activeer, activeren, inschakelen
  disarm: ontwapen(/en) | deactiveer, deactiveren, uitschakelen
  repeat: herhaal, herhalen, nog een keer
  nevermind: laat maar, vergeet het, maakt niet uit, nee bedankt, niets, niks
  send: stuur, sturen, verstuur, bericht
  call: bel(/len), opbellen, bel * op$
  find: vind(/en), zoek(/en)
things:
  light: licht(/en), lamp(/en/je) | verlichting
  tv: tv, televisie
  music: muziek | nummer, liedje
  track: nummer, liedje, lied, track | muziek
  timer: timer, kook wekker
  time: tijd, laat
  date: datum | dag
  weather: weerbericht, weersverwachting, het weer, voor weer | regent, sneeuwt
  temperature: temperatuur | verwarming, thermostaat, warm, koud, graden
  humidity: luchtvochtigheid, vochtigheid | vochtig
  brightness: helderheid | dim(/men), fel, feller
  volume: volume | geluid
  color: kleur
  speed: snelheid
  outdoor: buiten
  indoor: binnen
  shopping: boodschappen
  status: status, toestand | over, resterend, lang, hoelang, loopt
  set: stel, instellen, verander(/en), wijzig(/en), ingesteld~ | staat
  make: doe(/n), maak, maken
  dim: dim(/men) | donkerder, lager, omlaag
  brighten: oplichten | feller, lichter, hoger, omhoog
  warmer: warmer
  cooler: kouder, koeler
  all: alle
  door: deur(/en)
  everything: alles | deuren, sloten, huis
  gate: poort(/en), hek(/ken)
  garage: garage
  window: raam, ramen
  blind: jaloezie(/ën)
  shade: rolgordijn(/en)
  curtain: gordijn(/en)
  shutter: rolluik(/en), luik(/en)
  awning: luifel, zonnescherm
  fan: ventilator(/en)
  thermostat: thermostaat, verwarming | temperatuur
  heater: kachel, radiator
  camera: camera
  vacuum: stofzuiger, stofzuig(/en)
  security: beveiliging, inbraakalarm
  white: wit
  red: rood
  orange: oranje
  yellow: geel
  green: groen
  blue: blauw
  purple: paars
  pink: roze
  show: toon, tonen, laat * zien
  scene: scène, modus, routine, script

rewritten:
  30 minuten: (/een) half (uur/uurtje), (/een) halfuur(/tje)
  15 minuten: (/een) kwartier(/tje)
  45 minuten: drie kwartier
  30 seconden: (/een) halve minuut
  "1.5": anderhalf, anderhalve
  2.5 uur: (twee/2) en een half uur
  3.5 uur: (drie/3) en een half uur
  "1": één
halves: en een (half/halve), (en/ën/eneen/ëneen)(half/halve)
decimal_points: komma
not_numbers: ""
named_levels:
  "50": half, halverwege, de helft
  "100": vol, maximum, maximaal
  "1": minimum, minimaal
units:
  second: seconden, seconde
  minute: minuten, minuut, minuutjes, min
  hour: uur, uren
  percent: procent, %
  degree: graden, graad, °

opposite_words: >-
  aan uit, open dicht, open sluit, openen sluiten, aanzetten uitzetten, aandoen uitdoen, inschakelen uitschakelen,
  vergrendel ontgrendel, activeer deactiveer, omhoog omlaag, harder zachter, hoger lager, start stop, volgende vorige,
  boven beneden, binnen buiten, meer minder
hesitations: eh, ehm, uh, uhm
lead_ins: en, oké, nou, nu
interjections: >-
  eigenlijk, even, effe, eens, maar, toch, hoor, zeg, nou, oh, o ja, ach, oké, snel, gewoon, denk ik, zeg maar,
  trouwens, joh
ring_words: sluimeren
large_units: uur, voet, pond, dollar, euro
first_of_two: (/de/het) eerste
second_of_two: (/de/het) (tweede/laatste)
around_answers: ik, zei, bedoelde, bedoel, de, het, alsjeblieft, graag

endings: en, s, t
not_endings: ss
doubled: kk, ll, mm, nn, pp, ss, tt
plurals: en, s
traits: inner negation
