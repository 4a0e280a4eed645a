# German. It is model-written. en/lexicon.yaml explains each key and the marks.
openings: >-
  bitte, hey, hallo, ok, okay, ach, also, so, na, ja, nun, jetzt, und, dann, einfach, mal, schnell, kurz, gut, entschuldigung,
  (kannst/könntest/würdest/magst/willst) du, (können/könnten/würden) (sie/wir), du kannst, (lass/lasst) uns, sei so (gut/lieb/nett) und,
  tu mir (den/einen) gefallen und, ich (möchte/will) dass du, wäre es möglich, versuch(/e), denk(/e) daran, vergiss nicht
wishes: >-
  ich (möchte/will/brauche/brauch), ich (möchte/hätte/würde) (gern/gerne), wir (möchten/wollen/brauchen), wir hätten (gern/gerne),
  (kann/könnte) ich, wie wäre es mit
assurances: (sorg/sorge) dafür dass, (stell/stelle) sicher dass
inquiries: >-
  (sag/sage/nenn/nenne/zeig/zeige/verrat/verrate) mir, (sag/sage) mal, (sagen/nennen/zeigen) sie mir, weißt du, wissen sie,
  (kannst/könntest) du mir (sagen/verraten/zeigen), (können/könnten) sie mir sagen, ich (möchte/will) wissen,
  ich (wüsste/wüßte) (gern/gerne), ich würde (gern/gerne) wissen, ich frage mich, (prüf/prüfe/überprüfe), (schau/sieh/guck) nach
closings: bitte, danke, danke (schön/sehr/dir), dankeschön, vielen dank, für (mich/uns), ja, ok, okay, wenn du kannst, wenn es geht
polite_words: bitte, kannst, könntest, würdest, magst, können, könnten, würden
courtesies: bitte, danke, dankeschön, vielen dank, für mich, für uns
addresses: kumpel, alter, mein freund, mein lieber, meine liebe, schatz, liebling, chef, alexa, siri, olly, google
corrections: >-
  nein, nee, ne, entschuldigung, sorry, quatsch, ups, warte, moment, halt, ich meine, ich meinte, lieber, oder lieber, besser,
  besser gesagt, oder besser, doch lieber, korrektur
withdrawals: >-
  nein, nee, stopp, stop, halt, warte, abbrechen, abbruch, vergiss (es/das), schon gut, egal, lass (es/das/mal), lass (es/das) sein,
  lass gut sein, (doch/lieber/besser) nicht, (jetzt/noch) nicht, nur (spaß/ein scherz), war nur (spaß/ein scherz)
hedges: >-
  sag, sagt, sagte, gesagt, frag, fragte, schrieb, ruft, rief, scherz, spaß, witz, angenommen, test, würde, könnte, sollte, wird,
  werde, schon, bereits, selbst, selber, vielleicht, falsch, fehler, befehl, satz, wort, beispiel

joints: und dann, und danach, und auch, und, dann, weil
additions: und, dann, danach, auch

question_words: was, wie, welche(/r/s/n/m), warum, wieso, weshalb, wer, wen, wem, wann, wo, wieviel(/e), worauf, wofür
auxiliaries: >-
  ist, sind, bin, bist, war, waren, wird, werden, werde, wurde, wurden, hat, habe, hab, hast, haben, hatte, kann, können, soll,
  sollte, sollen, muss, darf, würde, steht, stehen, läuft, laufen, brennt, gibt
subjects: ich, wir, du, er, sie, man, jemand
first_person: ich, wir
recipients: mir, uns
articles: der, die, das, den, dem, des, ein(/e/en/em/er/es), mein(/e/en/em/er/es), unser(/e/en/em/er/es), ne, nen
indefinite_articles: ein(/e/en/em/er/es), ne, nen
pointers: dies(/e/er/es/en/em)
copulas: ist, sind, war, waren, wird, werden
finite_verbs: ist, sind, bin, habe, hab, hat, haben, kann, wird
statement_openings: ich, wir, es, er, mir, mein, meine
open_ends: zu, und, der, die, das, ein, eine, von, für, dass, mein
infinitive_markers: zu
how_to: wie (kann/soll/macht/mache/schalte/schaltet/öffne/öffnet/stelle/stellt), wie man
asking_state: wie (ist/steht)
remainders: übrig, verbleibt, verbleibend, noch
pronouns: es, ihn, sie, das$, die$, den$
negations: nicht, kein(/e/en/em/er/es), keinesfalls, nein, nie, niemals, nichts, weder, ohne, vermeide, (hör/höre) auf
conditions: >-
  wenn, falls, sofern, sobald, bis, nachdem, bevor, nach, vor, vorher, davor, während, solange, außer, ausgenommen, aber, sondern, nur
harmless_idioms: >-
  kann nicht, oder nicht, nicht wahr,
  nicht vergessen, vergiss nicht, nicht vergesse, brauche nicht mehr, wenn möglich, wenn es geht, wenn du kannst,
  nur (mal/kurz), nach wie vor, spiel(/e) nur, lied (davor/vorher), titel (davor/vorher)
doubts: sagte, sagt, gesagt, meinte, schrieb, scherz, spaß, angenommen, selbst, selber, vielleicht, gestern
asking_about: warum, wieso, weshalb, wer, wann, war, waren, wurde, wurden, soll, sollte, hat, hast, habe, hab
other_people: er, jemand, man
times: >-
  morgen, übermorgen, gestern, später, nachher, bald, gleich, früh, morgens, vormittag(/s), mittag(/s), nachmittag(/s), abend(/s),
  nacht(/s), mitternacht, sonnenaufgang, sonnenuntergang, wochenende, jeden, täglich, uhr,
  (montag/dienstag/mittwoch/donnerstag/freitag/samstag/sonnabend/sonntag)(/s)
occasions: >-
  (am/an meinem/an seinem/an ihrem/an unserem/in/im/während) * (tag/geburtstag/hochzeitstag/jahrestag/zahltag/schultag/ferien/urlaub/woche),
  am (tag/morgen/vormittag/nachmittag/abend/vorabend/wochenende) (der/des/von/vor/nach) *

levels: auf, zu
offsets: in, um
time_prepositions: um, gegen
purposes: für
quoting: dass
destinations: auf, zu, zur, zum, in, ins
loose_particles: noch, mal, bitte
after_particles: im, in, und, bitte, jetzt, machen, schalten, stellen, drehen, ziehen, ist, sind
completives: ""
causatives: ""

fillers: >-
  der, die, das, den, dem, des, ein(/e/en/em/er/es), ne, nen, mein(/e/en/em/er/es), unser(/e/en/em/er/es), dein(/e/en/em/er),
  dies(/e/er/es/en/em), alle(/n/r), sämtliche, etwas, von, vom, zu, zum, zur, für, in, im, ins, an, am, auf, bei, beim, mir, mich, uns,
  dir, es, ihn, sie, bitte, mal, einmal, doch, denn, eben, kurz, einfach, schnell, jetzt, nun, sofort, gerade, wieder, nochmal,
  noch mal, noch einmal, erneut, aktuell(/e/en/er/es), momentan, zurzeit, im moment, und, schon, auch, ganz(/e/en), gern(/e), hier,
  eigentlich, hinzu, dazu, stufe, ein bisschen, ein wenig, für eine weile
question_fillers: >-
  was, wie, welche(/r/s/n/m), was für, ist, sind, hat, habe, hab, hast, haben, ich, wir, du, da, dort, heute, noch, immer noch, oder, ob,
  steht, stehen, gibt, zeigt, sagt, lautet, beträgt, viel, wieviel, genau, etwa, gelassen, jemand, worden, wurde, hoch, worauf
idle_words: ruhig, über nacht, für die nacht
light_verbs: >-
  schalt(/e/en), mach(/e/en), stell(/e/en), setz(/e/en), dreh(/e/en), regel(/n), regle, änder(/e/n), wechsel(/n), wechsle,
  erstell(/e/en), anlegen, leg(/e) * an$, einstellen, stell(/e) * ein$, fahr(/e/en), gib, geben, bring(/e/en), tu, haben,
  gestellt~, eingestellt~, gemacht~, geschaltet~
handling_verbs: zieh(/e/en), schieb(/e/en), roll(/e/en), knips(/e/en), drück(/e/en), lass(/e/en), hau
moving_verbs: ""
changes: >-
  hoch, rauf, runter, herunter, höher, niedriger, tiefer, erhöh(/e/en), senk(/e/en), verringer(/e/n), reduzier(/e/en), dimm(/e/en),
  mehr, weniger, weitere, heller, dunkler, wärmer, kälter, kühler, lauter, leiser, schneller, langsamer, länger
idioms: ""
alterations: änder(/e/n), wechsel(/n), wechsle, verschieb(/e/en)
resultatives: an, ein, aus, auf, zu, ab, hoch, runter, offen, stumm

actions:
  "on": >-
    an$, ein$, einschalten, anschalten, anmachen, anstellen, anknipsen, (eingeschaltet/angeschaltet/angemacht)~, brennt~
    | aktivier(/e/en), start(/e/en), stell(/e) * ein$
  "off": >-
    aus, ausschalten, abschalten, ausmachen, ausstellen, abstellen, ausknipsen, (schalt/schalte/stell/stelle/dreh/drehe) * ab,
    deaktivier(/e/en), (ausgeschaltet/abgeschaltet/ausgemacht)~
  start: start(/e/en), beginn(/e/en), (fang/fange) * an$, gestartet~ | aktivier(/e/en)
  activate: aktivier(/e/en), ausführen, (führ/führe) * aus, auslösen | start(/e/en), an$, ein$, einschalten, stell(/e) * ein$
  cancel: >-
    abbrechen, (brich/brech/breche) * ab, stornier(/e/en), verwirf | stop(/p/pe/pen), beend(/e/en), lösch(/e/en), entfern(/e/en), aus
  stop: stop(/p/pe/pen), beend(/e/en), halt | aus, abbrechen
  pause: pause, pausier(/e/en), anhalten, (halt/halte) * an$, unterbrich, unterbreche(/n) | halt
  resume: >-
    fortsetzen, (setz/setze/fahr/fahre) * fort, weiter, weiterspielen, weitermachen, (spiel/spiele/mach/mache) * weiter
    | spiel(/e/en), abspielen
  play: spiel(/e/en), abspielen, (spiel/spiele) * ab, hören, anhören | an$, start(/e/en)
  next: nächste(/r/s/n), überspring(/e/en), folgende(/r/s/n) | weiter
  previous: vorherige(/r/s/n), vorige(/r/s/n), letzte(/r/s/n), zurück
  lock: >-
    abschließen, zuschließen, absperren, zusperren, verriegel(/n), verriegle, sperr(/e/en), (schließ/schließe/sperr/sperre) * (ab/zu$),
    (abgeschlossen/verriegelt/abgesperrt/verschlossen)~ | status, zustand
  unlock: >-
    aufschließen, aufsperren, entriegel(/n), entriegle, entsperr(/e/en), (schließ/schließe/sperr/sperre) * auf$,
    (aufgeschlossen/entriegelt/entsperrt)~ | status, zustand
  open: öffne(/n), auf$, offen, aufmachen, aufziehen, (geöffnet/aufgemacht)~ | hoch, rauf, hochfahren, hochziehen, status, zustand
  close: >-
    schließ(/e/en), zu$, zumachen, zuziehen, (geschlossen/zugemacht)~ | runter, herunter, runterfahren, herunterfahren, status, zustand
  add: >-
    füg(/e/en), hinzufügen, ergänz(/e/en) | setz(/e/en), schreib(/e/en), notier(/e/en), pack(/e/en), tu, aufschreiben, eintragen
  remove: entfern(/e/en), lösch(/e/en), streich(/e/en) | nimm, leer(/e/en)
  up: hoch, rauf, herauf, höher, mehr, erhöh(/e/en), aufdrehen, hochdrehen, hochfahren, (dreh/drehe) * auf$ | lauter, heller, wärmer
  down: >-
    runter, herunter, niedriger, tiefer, weniger, senk(/e/en), verringer(/e/n), reduzier(/e/en), runterdrehen, herunterdrehen, runterfahren,
    herunterfahren | leiser, dunkler, kälter, kühler
  mute: stumm, stummschalten, lautlos
  unmute: stummschaltung aufheben, (heb/hebe) * stummschaltung * auf$
  arm: scharf, scharfschalten, scharfstellen | aktivier(/e/en)
  disarm: unscharf, entschärf(/e/en) | deaktivier(/e/en)
  repeat: wiederhol(/e/en), (sag/sage) * nochmal, wie bitte
  nevermind: vergiss (es/das), schon gut, egal, lass es, lass gut sein, nein danke, nichts
  send: send(/e/en), schick(/e/en), nachricht
  call: anrufen, (ruf/rufe) * an$
  find: find(/e/en), such(/e/en)
things:
  light: licht(/er), lampe(/n), leuchte(/n) | beleuchtung
  tv: fernseher, tv, fernsehen, glotze
  music: musik, wiedergabe | lied, song, titel, stück
  track: lied, song, titel, stück, track | musik
  timer: timer, eieruhr, kurzzeit wecker, countdown
  time: zeit, uhrzeit, spät | uhr
  date: datum, wievielte(/n) | tag
  weather: wetter, wettervorhersage, vorhersage, wetterbericht | regnet, schneit, sonnig
  temperature: temperatur | heizung, thermostat, warm, heiß, kalt, (viel/viele) grad, grad
  humidity: luftfeuchtigkeit, feuchtigkeit, luftfeuchte | feucht, schwül
  brightness: helligkeit | dimm(/e/en), hell, heller, dunkler
  volume: lautstärke | ton, laut
  color: farbe
  speed: geschwindigkeit | schnell
  outdoor: draußen, außen
  indoor: drinnen, innen
  shopping: einkauf(/s/en), einkäufe
  status: status, zustand | übrig, verbleibt, verbleibend, restzeit, lang(/e), läuft
  set: stell(/e/en), einstellen, setz(/e/en), regel(/n), regle, änder(/e/n), (eingestellt/gestellt)~ | steht
  make: mach(/e/en)
  dim: dimm(/e/en), abdunkeln | dunkler, runter, herunter
  brighten: aufhellen | heller, hoch, rauf
  warmer: wärmer
  cooler: kälter, kühler
  all: alle, sämtliche
  door: tür(/e/en)
  everything: alles | türen, schlösser, haus
  gate: tor(/e), gartentor, hoftor
  garage: garage(/n), garagentor
  window: fenster
  blind: jalousie(/n)
  shade: rollo(/s)
  curtain: vorhang, vorhänge, gardine(/n)
  shutter: rollladen, rollläden, rolladen, rolläden
  awning: markise(/n)
  fan: ventilator(/en), lüfter
  thermostat: thermostat, heizung | temperatur
  heater: heizlüfter, heizkörper
  camera: kamera
  vacuum: staubsauger, saugroboter, saug(/e/en), staubsaugen
  security: alarmanlage, einbruch
  white: weiß
  red: rot
  orange: orange
  yellow: gelb
  green: grün
  blue: blau
  purple: lila, violett
  pink: rosa, pink
  show: zeig(/e/en), anzeigen
  scene: szene, modus, routine, skript

rewritten:
  30 minuten: (/eine/einer) (halbe/halben) stunde
  15 minuten: (/eine/einer) (viertelstunde/viertel stunde)
  45 minuten: (/eine/einer) (dreiviertelstunde/dreiviertel stunde)
  30 sekunden: (/eine/einer) (halbe/halben) minute
  "1.5": anderthalb
  1 minuten: (eine/einer) minute
  1 stunden: (eine/einer) stunde
  gibt es: gibts, gibt 's
  einkaufs liste: einkaufszettel
halves: einhalb, und einhalb, und eine halbe
decimal_points: komma
not_numbers: ""
named_levels:
  "50": halb(/e), hälfte, die hälfte
  "100": voll(/e), maximum, maximal(/e)
  "1": minimum, minimal(/e)
units:
  second: sekunden, sekunde, sek
  minute: minuten, minute, min
  hour: stunden, stunde, std
  percent: prozent, %
  degree: grad, °

opposite_words: >-
  an aus, ein aus, auf zu, hoch runter, öffne schließe, öffnen schließen, einschalten ausschalten, anmachen ausmachen,
  aufmachen zumachen, aufschließen abschließen, auf ab, entriegeln verriegeln, entriegle verriegle, entsperre sperre,
  entsperren sperren, aktiviere deaktiviere, aktivieren deaktivieren, lauter leiser, heller dunkler, wärmer kälter,
  starte stoppe, starten stoppen, offen geschlossen, oben unten, innen außen, mehr weniger
hesitations: äh, ähm, öh, hm
lead_ins: und, okay, also, jetzt
interjections: >-
  ach, ach so, oh, na, naja, nee, also, eigentlich, schnell, noch schnell, kurz, eben, einfach, halt, doch, mal, ja,
  denn, gerne, vielleicht, sag mal, hör mal, glaube ich, sagen wir, okay
ring_words: schlummern
large_units: stunden, fuß, pfund, dollar, euro
first_of_two: (/das/der/die) erste, erstens, ersteres
second_of_two: (/das/der/die) (zweite/letzte), zweitens, letzteres
around_answers: ich, sagte, meinte, meine, habe, gesagt, der, die, das, bitte

endings: en, er, es, em, et, n, s, t
not_endings: ""
doubled: ""
plurals: n, s
traits: inner negation
