# German words as English ones. It is model-written.
version: 1
waking: wecker, weckruf
rules:
  - ['eine?[mnr]? (dreiviertel ?stunde)', 45 minutes]
  - ['(?:eine?[mnr]? )?viertel ?stunde', 15 minutes]
  - ['(?:eine?[mnr]? )?halben? stunde', 30 minutes]
  - ['(?:eine?[mnr]? )?halben? minute', 30 seconds]
  - ['anderthalb|eineinhalb', "1.5"]
  - ['zweieinhalb', "2.5"]
  - ['dreieinhalb', "3.5"]
  - ['(\d+) (?:und )?(?:einhalb|eine halbe)', '\1.5']
  - ['(\d+) komma (\d+)', '\1.\2']
  - ['eine?[mnrs]?(?= (?:uhr|sekunde|minute|stunde|woche|monat|jahr|prozent|grad|(?:kilo|zenti)?meter|meile|kilo|liter|pfund|zoll|tasse)\b)', "1"]
  - ['(\d+) (?:minuten )?vor halb (\d+)', '\1 minutes to half past \2-']
  - ['5 MINUTES TO HALF PAST (\d+)', '\1:25']
  - ['5 (?:minuten )?nach halb (\d+)', '\1-:35']
  - ['halb (\d+)(?: uhr)?', '\1-:30']
  - ['(?:dreiviertel|3 viertel|viertel vor) (\d+)(?: uhr)?', '\1-:45']
  - ['viertel nach (\d+)(?: uhr)?', '\1:15']
  - ['(?<=um )viertel (\d+)', '\1-:15']
  - ['(\d+) (?:minuten )?nach (\d+)(?: uhr)?', '\1 minutes past \2']
  - ['(\d+) (?:minuten )?vor (\d+)(?: uhr)?', '\1 minutes to \2']
  - ['(\d\d?)[.:](\d\d) uhr', '\1:\2']
  - ['(\d\d?) uhr (\d\d)', '\1:\2']
  - ['(\d\d?) uhr (\d)', '\1:0\2']
  - ['(\d\d?) uhr', '\1 oclock']
  - ['(?:(?<=am )|(?<=den )|(?<=der )|(?<=dem )|(?<=zum ))(\d\d?) ,', '\1th']
  - ['(\d\d?) ,(?= (?:januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)\b)', '\1th']
  - ['(?:(?<=tag )|(?<=woch ))(?:morgen|früh)', morning]
  - ['(?<=\d )mal(?= -?\d)', times]
  - ['(?<=\d )hoch(?= \d)', to the power of]
  - ['(?<=\d )durch(?= \d)', divided by]
  - ['alle(?= \d)', every]
  - ['um(?= \d+ (?:%|prozent|grad|sekunden?|minuten?|stunden?|stufen?))|um(?= \d+ MINUTES(?! PAST| TO))', by]
  # These words are particles of a verb at the end of a clause, and prepositions elsewhere.
  - ['(?:an|ein)(?=$| (?:[,?]|und\b|bitte$|im\b|in\b))', "on"]
  - ['auf(?=$| (?:[,?]|und\b|bitte$|im\b|in\b))', open]
  - ['zu(?=$| (?:[,?]|und\b|bitte$|im\b|in\b))', shut]
  - ['(?<=wurzel )aus', of]
  - ['aus(?= (?:der|dem|den|meiner|meinem|unserer|\d))', from]
  - ['(?:schließe?|sperre?)(?= .*\bab\b)', lock]
  - ['(?:schließe?|sperre?)(?= .*\bOPEN\b)', unlock]
  - ['(?:schließe?|sperre)(?= .*\bSHUT\b)', lock]
  - ['(?:brich|breche?)(?= .*\bab\b)', cancel]
  - ['halte?(?= .*\bON$)', pause]
  - [['UNLOCK|wecke?|aufwecken', OPEN], "-"]
  - [[LOCK, SHUT], "-"]
  - [['PAUSE|stelle?(?= .*\b(?:wecker|timer|alarm|erinnerung|lautstärke)\b.* (?:auf|für|um) )|lege?', 'ON'], "-"]
  - [['erinner\w*', an], about]
  - ['setze?(?= .*\bfort\b)', resume]
  - ['fahre?(?= .*\b(?:hoch|rauf|runter|herunter)\b)', move]
  - ['(?!einkauf|meine|aufgaben)(\w{3,}?)s?liste', '\1 list']
words:
  "-": ab, fort, hinzu, vor mir, denn, doch, eigentlich, etwa, dazu, eben, sie bitte
  the: der, die, das, den, dem
  a: ein, eine, einen, einem, einer, eines, nen, ne
  my: mein, meine, meinen, meinem, meiner, meines
  our: unser, unsere, unseren, unserem, unserer
  your: dein, deine, deinen, deiner
  this: dies, diese, diesen, diesem, dieser, dieses
  that: dass
  all: alle, allen, aller, sämtliche
  everything: alles
  both: beide, beiden
  some: etwas
  a bit: ein bisschen, ein wenig, bisschen
  another: noch einen, noch eine, noch ein, weitere, weiteren
  i: ich
  me: mir, mich
  we: wir
  us: uns
  you: du, dich, dir, man
  he: er
  they: sie
  someone: jemand
  it: es, ihn
  and: und
  or: oder
  then: dann, danach
  also: auch
  so: also
  please: bitte
  thanks: danke, vielen dank, danke schön
  just: mal, einmal, kurz, einfach
  now: jetzt, gerade, sofort, nun, momentan, zurzeit, im moment
  current: aktuell, aktuelle, aktuellen, aktueller, aktuelles
  again: wieder, nochmal, noch mal, noch einmal, erneut
  still: noch
  here: hier
  uh: äh, ähm, öh, hm
  can you: kannst du, könntest du, können sie, könnten sie, würdest du, kannst du mir
  i want to: ich möchte, ich will, ich würde gern, ich würde gerne, ich hätte gern, ich hätte gerne
  i need: ich brauche, wir brauchen
  tell me: sag mir, sage mir, sag, sage, nenne mir, nenne
  show: zeig, zeige, anzeigen, zeigen
  do you know: weißt du
  not: nicht, kein, keine, keinen, keinem, keiner, keinesfalls, auf keinen fall
  not forget: nicht vergessen, vergiss nicht
  "no": nein, nee
  "yes": ja
  never: nie, niemals
  nothing: nichts
  without: ohne
  avoid: vermeide, hör auf, höre auf
  if: wenn, falls, ob, sofern
  once: sobald
  until: bis, bis zum, bis zur
  after: nach, nachdem
  before: bevor, vor, vorm, davor, vorher
  while: während, solange
  except: außer, ausgenommen
  but: aber, sondern
  only: nur
  sorry: entschuldigung, quatsch
  i mean: ich meine, ich meinte
  wait: warte, moment
  rather: lieber
  never mind: vergiss es, vergiss das, schon gut, egal, lass es, lass gut sein
  maybe not: doch nicht, lieber nicht
  said: sagte, gesagt, sagt
  joking: scherz, spaß
  perhaps: vielleicht
  already: schon, bereits
  what: was, was für, wie viel uhr, welche uhrzeit
  what time is it: wie spät ist es, wie viel uhr ist es, wieviel uhr ist es
  what time: wie spät, um wie viel uhr, wieviel uhr
  which: welche, welcher, welches, welchen, welchem
  how: wie
  how much: wie viel, wieviel
  how many: wie viele, wieviele
  how long: wie lange, wie lang
  when: wann
  where: wo
  who: wer
  why: warum, wieso, weshalb
  is: ist, steht, ergibt, macht, gibt es, lautet, beträgt, haben wir
  are: sind, stehen
  am: bin
  was: war, wurde
  were: waren
  will: wird, werden, werde
  have: habe, hab, haben, hast
  has: hat
  can: kann, können
  should: soll, sollte, muss, sollen
  in: in
  in the: im, ins
  on the: am, beim
  at: um, an, bei, gegen
  to: auf, zu
  to the: zum, zur
  of: von
  of the: des, vom
  for: für
  with: mit
  about: daran, über, wegen, ungefähr
  between: zwischen
  since: seit
  from now: ab jetzt, von jetzt an, von jetzt
  per: pro
  every: jeden, jede, jedes, jedem
  next: nächste, nächsten, nächster, nächstes, kommenden, kommende, kommendes
  previous: vorherige, vorherigen, vorheriger, vorheriges, vorige, voriges, vorigen
  last: letzte, letzten, letzter, letztes
  new: neue, neuen, neuer, neues
  called: namens, mit dem namen
  instead: stattdessen
  # Actions
  switch: schalte, schalt, schalten
  make: mach, mache, machen
  set: stell, stelle, stellen, einstellen, setz, setze, setzen, gestellt, eingestellt, regle, regel
  turn: dreh, drehe, drehen
  change: ändere, ändern, wechsle, wechsel
  move: verschiebe, verschieben, verlege
  create: erstelle, erstell, erstellen, anlegen
  switch on: einschalten, anschalten, anmachen, anstellen
  switch off: ausschalten, abschalten, ausmachen, ausstellen, abstellen
  switched on: eingeschaltet, angeschaltet, angemacht
  switched off: ausgeschaltet, abgeschaltet, ausgemacht
  "off": aus
  open: öffne, öffnen, aufmachen, offen, aufziehen
  opened: geöffnet, aufgemacht
  close: schließe, schließ, schließen, zumachen, zuziehen
  closed: geschlossen, zugemacht
  lock: abschließen, zuschließen, verriegle, verriegeln, absperren, zusperren, sperre, sperren
  locked: abgeschlossen, verriegelt, abgesperrt
  unlock: aufschließen, entriegle, entriegeln, aufsperren, entsperre, entsperren
  unlocked: aufgeschlossen, entriegelt
  activate: aktiviere, aktivieren
  deactivate: deaktiviere, deaktivieren
  start: starte, start, starten, beginne
  stop: stopp, stoppe, stoppen, beende, beenden, halt
  pause: pausiere, pausieren, anhalten, unterbrich, unterbreche, unterbrechen
  resume: fortsetzen, weiterspielen, weitermachen, weiter
  cancel: abbrechen, storniere, stornieren
  delete: lösche, lösch, löschen
  remove: entferne, entfernen, streiche, streich, streichen, nimm
  clear: leere, leer, leeren
  add: füge, füg, hinzufügen, ergänze
  write: schreibe, schreib, schreiben, notiere
  read: lies, lese, vorlesen
  play: hören, anhören, spiele, spiel, spielen, abspielen
  playing: läuft, spielt, gespielt
  skip: überspringe, überspringen
  shuffle: zufällig, zufällige, zufallswiedergabe
  repeat: wiederhole, wiederholen
  extend: verlängere, verlängern
  shorten: verkürze, verkürzen
  increase: erhöhe, erhöhen
  reduce: verringere, verringern, reduziere, reduzieren, senke, senken
  dim: dimme, dimm, dimmen
  up: hoch, rauf, herauf, aufdrehen, hochdrehen, hochfahren
  down: runter, herunter, runterdrehen, herunterfahren, runterfahren
  higher: höher
  louder: lauter
  quieter: leiser
  brighter: heller
  darker: dunkler
  warmer: wärmer
  colder: kälter, kühler
  more: mehr
  less: weniger
  longer: länger
  mute: stumm, stummschalten, lautlos
  wake: weck, wecke, wecken, aufwecken, geweckt, aufstehen
  remind: erinnere, erinner, erinnern, erinnert
  snooze: schlummern, schlummere
  calculate: berechne, rechne, ausrechnen, berechnen
  convert: umrechnen, wandle, konvertiere
  spell: buchstabiere, buchstabieren, buchstabiert
  forget: vergiss
  help: hilfe
  find: finde, suche, such
  # Things
  light: licht
  lights: lichter
  lamp: lampe, leuchte
  lamps: lampen, leuchten
  lighting: beleuchtung
  tv: fernseher
  music: musik
  song: lied, stück, titel
  sound: ton
  speaker: lautsprecher
  volume: lautstärke
  brightness: helligkeit
  color: farbe
  temperature: temperatur
  humidity: luftfeuchtigkeit
  speed: geschwindigkeit
  scene: szene
  status: zustand
  left: übrig, verbleibt, verbleibend, restzeit
  door: tür, türe
  microphone: mikrofon
  timer: eieruhr, kurzzeitwecker
  timers: alle timer
  alarm: wecker, weckruf
  alarms: alarme, weckrufe
  all alarms: alle wecker, alle meine wecker
  reminder: erinnerung
  reminders: erinnerungen
  list: liste
  lists: listen
  shopping: einkauf, einkaufs, einkäufe, einkaufen
  shopping list: einkaufsliste, einkaufszettel
  to do list: aufgabenliste, to do liste, todo liste
  item: eintrag, artikel, element, punkt
  station: sender, radiosender
  maximum: maximal, maximale, volle
  half: halb, halbe, hälfte
  quarter: viertel
  # Time
  time: zeit, uhrzeit, uhr
  time zone: zeitzone
  time difference: zeitdifferenz, zeitunterschied, zeitverschiebung
  date: datum, wievielte, wievielten
  second: sekunde
  seconds: sekunden
  minutes: minuten, minütigen
  hour: stunde
  hours: stunden
  day: tag, wochentag
  days: tage, tagen
  week: woche
  weeks: wochen
  month: monat
  months: monate, monaten
  year: jahr
  years: jahre, jahren
  today: heute, heutige, heutigen, heutiges, heutiger
  tomorrow: morgen, morgige, morgigen
  the day after tomorrow: übermorgen
  yesterday: gestern
  this morning: heute morgen, heute früh
  tomorrow morning: morgen früh
  every morning: jeden morgen
  in the morning: morgens, am morgen, vormittags, in der früh, früh
  morning: vormittag
  noon: mittag
  at lunchtime: mittags
  afternoon: nachmittag
  in the afternoon: nachmittags
  evening: abend
  in the evening: abends
  night: nacht
  at night: nachts
  tonight: heute nacht
  midnight: mitternacht
  later: später
  earlier: früher
  soon: bald, gleich, nachher
  weekend: wochenende
  on weekends: an wochenenden, wochenends
  on weekdays: wochentags, werktags, unter der woche, an wochentagen, an werktagen, jeden werktag
  daily: täglich, täglichen, tägliche
  weekly: wöchentlich
  monthly: monatlich
  hourly: stündlich
  every monday: montags
  every tuesday: dienstags
  every wednesday: mittwochs
  every thursday: donnerstags
  every friday: freitags
  every saturday: samstags
  every sunday: sonntags
  saturday: sonnabend
  christmas: weihnachten
  christmas eve: heiligabend
  new year's eve: silvester
  new year's day: neujahr
  easter: ostern, ostersonntag
  easter monday: ostermontag
  good friday: karfreitag
  pentecost: pfingsten
  valentine's day: valentinstag
  mother's day: muttertag
  Munich: münchen
  Cologne: köln
  Milan: mailand
  Beijing: peking
  Geneva: genf
  California: kalifornien
  # Weather
  weather: wetter
  forecast: wettervorhersage, vorhersage, wetterbericht
  rain: regen, regnen, regnet
  snow: schnee, schneien, schneit
  umbrella: regenschirm, schirm
  jacket: jacke, mantel
  sunny: sonnig
  sun: sonne
  windy: windig
  hot: heiß
  cold: kalt
  outside: draußen
  sunrise: sonnenaufgang
  sunset: sonnenuntergang
  # Sums and units
  divided by: geteilt durch, dividiert durch
  times: multipliziert mit
  square root: wurzel, quadratwurzel
  squared: zum quadrat, im quadrat
  sum: summe
  average: mittelwert, durchschnitt
  double: doppelte
  million: millionen
  percent: prozent
  degrees: grad
  centimeters: zentimeter, zentimetern
  meters: meter, metern
  kilometers: kilometer, kilometern
  inches: zoll
  feet: fuß
  miles: meile, meilen
  grams: gramm
  kilograms: kilogramm
  ounces: unze, unzen
  pounds: pfund
  liters: liter, litern
  milliliters: milliliter, millilitern
  teaspoons: teelöffel
  tablespoons: esslöffel
  cups: tasse, tassen
  gallons: gallone, gallonen
  knots: knoten
