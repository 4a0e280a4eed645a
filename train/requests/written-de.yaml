# Model-written German requests, in the format of written.yaml. They teach where the slots are that MASSIVE does not mark.
courtesies: ["bitte {}", "{} bitte", "okay {}", "{} danke"]
intents:
  StartTimer:
    - "(stell|stelle|starte|setze|mach) [mir] [bitte] (einen|den|nen) (timer|countdown) [(für|namens) [die|den] <label:name>] (auf|für|von) <length>"
    - "([<label:name>] timer [auf|für] <length>|<length> timer|kannst du einen timer (auf|für) <length> stellen|sag mir in <length> bescheid|stell einen timer)"
  CancelTimer: ["((lösche|stoppe|beende|entferne) (<timer>|alle timer)|<timer> (löschen|abbrechen|beenden|ausschalten)|(brich <timer> ab|mach <timer> aus))"]
  PauseTimer: ["((pausiere|unterbrich) <timer>|halte <timer> [kurz] an|<timer> (anhalten|pausieren))"]
  ResumeTimer: ["(setze <timer> fort|lass <timer> weiterlaufen|<timer> (fortsetzen|weiter))"]
  TimerStatus: ["(wie lange (läuft|dauert|geht) <timer> noch|wie viel zeit (ist|bleibt) noch [auf dem timer]|wann (klingelt|endet) <timer>|welche timer laufen)"]
  ExtendTimer: ["(verlängere <timer> um <length>|füge dem timer <length> hinzu|<timer> um <length> verlängern|mach <timer> <length> länger)"]
  ShortenTimer: ["(verkürze <timer> um <length>|zieh <length> vom timer ab|<timer> um <length> verkürzen)"]
  ChangeTimer: ["(ändere <timer> auf <length>|stell <timer> auf <length> um)"]
  Snooze: ["(schlummern [für <length>]|lass mich noch <length> schlafen|weck mich in <length> nochmal)"]
  SetReminder:
    - "erinnere (mich|uns) [bitte] [<when>] ([daran] <chore:task>|an <topic:task>|[daran] dass {fact:task})"
    - "(kannst du mich [<when>] (an <topic:task> erinnern|[daran] erinnern <chore:task>)|erinnere mich an <topic:task> <when>|<when> an <topic:task> erinnern)"
    - "((erstelle|setze|mach) eine erinnerung [für] [<when>] (<chore:task>|(an|für) <topic:task>)|erinnerung <when> <chore:task>|erinnere mich [<when>])"
  ReminderStatus: ["(welche erinnerungen (habe ich|gibt es) [für morgen]|(lies|zeig) [mir] meine erinnerungen [vor]|wann ist meine nächste erinnerung)"]
  CancelReminder: ["((lösche|entferne|streiche) (die erinnerung (an|für) <topic:task>|die erinnerung <when>|alle erinnerungen)|[die] erinnerung [an <topic:task>] löschen)"]
  AddToList:
    - "(setz|setze|schreib|schreibe|pack|tu|notiere) [bitte|noch|mal] <items> auf (die|meine|unsere) <list>"
    - "(füge [bitte] <items> (zur|zu meiner|der) <list> hinzu|füge (der|meiner) <list> <items> hinzu|füge <items> hinzu|ergänze die <list> um <items>)"
    - "([kannst du] <items> auf die <list> (setzen|schreiben)|<items> (zur <list> hinzufügen|auf die <list>)|wir brauchen <items> setz das auf die <list>)"
  RemoveFromList:
    - "(nimm|streich|streiche|lösche|entferne) [bitte] [die|den] <items> (von|aus) (der|meiner|unserer) <list>"
    - "([kannst du] <items> (von|aus) der <list> (streichen|löschen|entfernen|nehmen)|hake <items> [auf der <list>] ab)"
  ReadList: ["(was (steht|ist) [alles] auf (der|meiner) <list>|lies [mir] (die|meine) <list> vor|steht {food} auf der <list>|was (müssen wir|muss ich) einkaufen)"]
  ClearList: ["((leere|lösche) (die|meine) <list>|(lösche|streiche|nimm) alles von der <list>|[die] <list> (leeren|löschen))"]
  CreateList: ["((erstelle|mach|beginne) eine [neue] (<list>|liste (namens|für) {list_kind:list})|leg eine [neue] <list> an)"]
  Calculate: ["((was (ist|ergibt|macht|sind)|wie viel (ist|sind|macht)|berechne|rechne) <sum:expression>|<sum:expression>)"]
  ConvertUnits: ["((was|wie viel) sind <conversion:expression>|rechne <conversion:expression> um|wie viele <units_in:expression>)"]
  Spell: ["(wie (schreibt|buchstabiert) man [das wort] {definition_word:word}|buchstabiere [mir] {definition_word:word}|wie wird {definition_word:word} geschrieben)"]
  DaysUntil: ["(wie (viele tage|viele wochen|lange) [ist es|sind es|dauert es] [noch] bis (weihnachten|ostern|silvester|zum wochenende|freitag|zum 3. mai))"]
  Pause: ["((pausiere|stoppe|unterbrich) <media>|(mach|schalte) <media> aus|halte <media> an|<media> (anhalten|pausieren|stoppen)|musik aus)"]
  Resume: ["((spiel|mach) [<media>] weiter|setze <media> fort|<media> fortsetzen|mach <media> wieder an)"]
  Next: ["([spiel] [das] nächste[s] (lied|stück)|nächster (titel|song)|überspringe (das lied|diesen titel)|spiel was anderes)"]
  Previous: ["([spiel] [das] vorherige[s] (lied|stück)|(voriger|vorheriger) (titel|song)|[geh] ein lied zurück)"]
  SetVolume: ["([stell|setze|mach] [die] lautstärke auf <number> [prozent]|lautstärke <number>|(volle|halbe) lautstärke)"]
  Unmute: ["((mach|schalte) den ton [wieder] (an|ein)|stummschaltung (aus|aufheben|beenden)|ton [wieder] an)"]
  Help: ["(was kannst du [alles|noch] [machen|tun]|was kann ich (sagen|dich fragen)|wobei kannst du [mir] helfen)"]
  other iot:
    - "((mach|schalte) {device} [{room}] (an|aus|ein) [in <length>]|(öffne|schließe|starte|stoppe|dimme|pausiere) {device} [{room}]|ist {device} (an|aus|offen))"
    - "((stell|setze|erhöhe) ({device}|die temperatur|die helligkeit) [{room}] auf <number> [prozent|grad]|wie (warm|kalt) ist es {room}|(aktiviere|deaktiviere) die alarmanlage|schalte das mikrofon (aus|stumm))"
  other remark:
    - "((ich habe|er hat|sie hat|papa hat) [schon|gestern] (den wecker gestellt|{food} auf die liste gesetzt|die liste gelöscht|die musik leiser gemacht|{artist_name} gehört)|(der wecker|die musik|das wetter) war (schön|laut|furchtbar))"
    - "(ja|nein|okay|danke|hallo|gute nacht|na gut|und dann|komm her|warte|{food}|<number>|<length>|ich mag {food}|warum (klingelt|piept) der (wecker|timer)|(bestell|kauf|koch) [mir] {food})"
rules:
  number: "(4|15|80|2,5|350|1|zwanzig)"
  length: "((2|3|10|45|fünf) (minuten|minuten|sekunden|stunden)|eine halbe stunde|eine stunde|anderthalb stunden)"
  when: "([morgen|heute abend|am freitag|jeden montag|jeden tag] um (7|8 uhr|halb sieben|18:30 uhr)|in <length>|morgen [früh]|am 3. mai)"
  label: "({dish}|{dish}|{food_type})"
  timer: "(den timer|meinen timer|den <label:name> timer|den timer für [die] <label:name>)"
  list: "({list_word:list}|{list_word:list}|liste|liste {list_kind:list})"
  item: "({food}|{food}|{food_type}|{ingredient}|{definition_word})"
  items: "(<item:item>|<item:item>|<item:item> [<item:item>] und <item:item>)"
  chore: "({chore}|{chore}|<item> zu (kaufen|holen)|{person} anzurufen|<item> kaufen)"
  topic: "({topic}|(das|den|die|mein) {event_name})"
  media: "(die musik|das lied|die wiedergabe|das radio|den podcast)"
  sum: "(<number> (plus|minus|mal|durch|geteilt durch|hoch) <number>|<number> prozent von <number>|die wurzel aus <number>|die hälfte von <number>)"
  conversion: "<number> {unit} in {unit}"
  units_in: "{unit} (sind|hat|ergeben) (ein|<number>) {unit}"
values:
  dish: nudel, nudeln, eier, reis, tee, pizza, wäsche, ofen, brot, kuchen, kartoffeln, suppe, hausaufgaben
  list_word: einkaufsliste, einkaufsliste, einkaufszettel, aufgabenliste, packliste, wunschliste, to do liste, baumarktliste
  list_kind: baumarkt, urlaub, geschenke, garten, drogerie, bücher
  food: >-
    milch, eier, brot, zitronen, olivenöl, butter, äpfel, zwei zwiebeln, kaffee, tomaten, mehl, zucker, eine flasche wein,
    rote paprika, batterien, klopapier, spülmittel, zahnpasta, katzenfutter, 3 dosen bohnen, glühbirnen, müllbeutel
  chore: >-
    den müll rauszubringen, mama anzurufen, die blumen zu gießen, die miete zu zahlen, meine tabletten zu nehmen,
    die kinder abzuholen, den ofen auszuschalten, mit dem hund zu gehen, die wäsche aufhängen, das auto umparken
  topic: den zahnarzt, meinen termin, die besprechung, die wäsche, papas geburtstag, das paket, den müll, meine tabletten
  fact: der klempner kommt, die miete fällig ist, ich tanken muss, wir gäste haben, der kuchen im ofen ist
  unit: tassen, esslöffel, unzen, gramm, kilo, pfund, meilen, kilometer, fuß, zoll, meter, liter, grad fahrenheit, celsius
  room: in der küche, im schlafzimmer, im wohnzimmer, im flur, im bad, im keller
  device: das licht, die lampe, den ventilator, die heizung, die tür, die rollläden, den fernseher, den ofen, den staubsauger
