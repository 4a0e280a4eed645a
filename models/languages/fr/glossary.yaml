# French words as English ones. It is model-written.
version: 1
waking: réveil
rules:
  - ['(?:une |un )?demie? heure', 30 minutes]
  - ["(?:un |1 )quart d' heure", 15 minutes]
  - ["3 quarts d' heure", 45 minutes]
  - ['(\d+) virgule (\d+)', '\1.\2']
  - ['une?(?= (?:heure|minute|seconde|jour|semaine|mois|an|pour cent|degré|(?:kilo|centi)?mètre|mile|kilo|litre|pouce|tasse)\b)', "1"]
  - ['(?:(?<=plus )|(?<=moins )|(?<=fois )|(?<=par ))un|un(?= (?:plus|moins|fois) \d)', "1"]
  - [['réveils?|alarmes?|rappels?', '(?<=de )(\d+) h(?:eures?)? (\d\d)'], '\1:\2']
  - [['réveils?|alarmes?|rappels?', '(?<=de )(\d+) h(?:eures?)?'], '\1 oclock']
  # "Deux heures" is a length of time after these words, and a time of day elsewhere.
  - ['(?:(?<=dans )|(?<=pendant )|(?<=minuteur )|(?<=minuterie )|(?<=\bles )|(?<=ajoute )|(?<=de )|(?<=\bd'' ))(\d+) h(?:eures?)?(?! (?:\d+ )?d[ue] |.*\bréveil)', '\1 hours']
  - ['(?=\d)(?<=pour )(\d+) h(?:eures?)?(?=.* à partir)', '\1 hours']
  - ['(minuteur|minuterie) (?:pour|sur|à) (\d+) h(?:eures?)?', 'timer for \2 hours']
  - ['(\d+) (?:h|heures?) et \b(\d+) minutes?', '\1 hours \2 minutes']
  - ['(\d+) heures?(?= (?:avant|après(?! midi)|plus t))', '\1 hours']
  - ['(?<=après )(\d+) heures?', '\1 hours']
  - ['midi(?= (?:et (?:demie?|quart)|moins|\d))', 12 h]
  - ['(\d+) (?:h|H|heures?) et demie?', '\1:30']
  - ['(\d+) (?:h|H|heures?) et quart', '\1:15']
  - ['(\d+) (?:h|H|heures?) moins (?:le )?quart', '\1-:45']
  - ['(\d+) (?:h|H|heures?) moins (\d+)', '\2 minutes to \1']
  - ['(\d+) (?:h|H|heures?) (\d\d)(?: minutes)?', '\1:\2']
  - ['(\d+) (?:h|H|heures?) (\d)', '\1:0\2']
  - ['(\d+) (?:h|heures?)', '\1 oclock']
  - ['1 er', 1th]
  - ['(?<=\d )plus(?= -?\d)', plus]
  - ['(?<=\d )moins(?= -?\d)', minus]
  - ['(?<=\d )sur(?= \d)', divided by]
  - ['de(?= \d+ (?:%|pour cent|pourcent|degrés?))', by]
  - ['(?:tous|toutes) les(?= (?:\d|semaines|mois|ans|heures|matins|soirs|\w+dis|dimanches|week))', every]
  - ['(?:ferme[rz]?)(?= .*\b[àa] cl(?:é|ef)\b)', lock]
  - ['(?:mets?|mettre|mettez)(?= .*\b(?:en|sur) pause\b)', "-"]
words:
  "-": à clé, à clef, t, donc, est ce que, est ce qu'
  the: le, la, les, l'
  a: un, une
  of: de, d'
  of the: du, des
  my: mon, ma, mes
  our: notre, nos
  your: ton, ta, tes, votre, vos
  this: ce, cet, cette, ces, ceci
  that: que, qu', ça, cela
  all: tous, toutes
  everything: tout
  both: les 2
  a bit: un peu
  another: encore un, encore une, un autre, une autre
  i: je, j'
  me: moi, me, m'
  we: nous, "on"
  you: tu, te, toi, vous
  it: il, elle, c'
  they: ils, elles
  someone: quelqu' un
  and: et
  or: ou
  then: puis, ensuite
  also: aussi
  so: alors, bon
  please: s' il te plaît, s' il vous plaît, stp, svp, veuillez
  thanks: merci, merci beaucoup
  just: juste
  now: maintenant, en ce moment, actuellement, tout de suite, immédiatement
  current: actuel, actuelle, en cours
  again: encore, de nouveau, à nouveau
  here: ici
  uh: euh, heu, hum
  can you: >-
    peux tu, tu peux, pourrais tu, tu pourrais, pouvez vous, vous pouvez, pourriez vous, est ce que tu peux,
    est ce que vous pouvez
  i want to: je veux, je voudrais, j' aimerais, je souhaite
  i need: j' ai besoin, il me faut, il faut
  tell me: dis moi, dites moi, donne moi, donnez moi, me dire, me donner
  show: montre, montrez, montrer, affiche, afficher
  do you know: sais tu, savez vous
  not: ne, n', pas, aucun, aucune
  not forget: n' oublie pas, n' oubliez pas, ne pas oublier, ne me laisse pas oublier
  "no": non
  "yes": oui, ouais
  never: jamais
  nothing: rien
  without: sans
  avoid: évite, évitez, arrête de, arrête d'
  if: si, s' il, s' ils
  once: dès que, dès qu', lorsque, lorsqu'
  until: jusqu' à, jusqu' au, jusqu' en, d' ici
  after: après
  before: avant
  while: pendant que, tant que
  except: sauf, excepté, à part
  but: mais
  only: seulement, uniquement
  sorry: pardon, désolé
  i mean: je veux dire, enfin
  wait: attends, attendez
  rather: plutôt
  never mind: laisse tomber, laissez tomber, oublie ça, oublie, tant pis
  said: a dit, ai dit, disait
  joking: plaisante, rigole
  perhaps: peut être
  already: déjà
  what: quoi, qu' est ce que, qu' est ce qu', qu' est ce qui, quel, quelle, quels, quelles
  what time is it: quelle heure est il, quelle heure il est, il est quelle heure
  what time: quelle heure, à quelle heure
  what is: c' est quoi, combien font, combien fait, ça fait combien, qu' y a t il
  which: lequel, laquelle
  how: comment
  how many: combien, combien de, combien d'
  how long: combien de temps
  when: quand
  where: où
  who: qui
  why: pourquoi
  is: est, font, fait, fait il, est il, est elle, sommes nous, y a t il, il y a, égale
  are: sont, sont ils, sont elles
  am: suis
  was: était, a été
  will: va, va t il, sera, fera, fera t il, vais
  have: ai, avons, as, avez, ai je
  has: a
  should: dois, dois je, doit, devrais, faut il
  in: dans, en
  at: à, vers
  to the: au, aux
  "on": sur
  for: pour, pendant
  with: avec
  about: à propos de, au sujet de, environ
  between: entre
  since: depuis
  from now: à partir de maintenant
  per: par
  every: chaque
  next: prochain, prochaine, prochains, prochaines, suivant, suivante
  previous: précédent, précédente
  last: dernier, dernière
  new: nouveau, nouvelle, nouvel
  called: appelé, appelée, nommé, nommée
  instead: à la place
  # Actions
  put: mets, met, mettre, mettez
  make: fais, faites, faire
  set: règle, régler, réglez, définis, définir, définissez, programme, programmer, ajuste, configure
  change: changer, changez, modifie, modifier, passe, passer
  move: déplace, décale, reporte, repousse
  create: crée, créer, créez
  switch on: allume, allumer, allumez, rallume, rallumer, allumes, mets en marche, mets en route
  switch off: éteins, éteindre, éteignez, éteint
  switched on: allumé, allumée, allumés, allumées
  switched off: éteinte, éteintes, éteints
  cut: coupe, couper, coupez
  open: ouvre, ouvrir, ouvrez, ouvres
  opened: ouvert, ouverte, ouverts, ouvertes
  close: ferme, fermer, fermez, referme, fermes
  closed: fermé, fermée, fermés, fermées
  lock: verrouille, verrouiller, verrouillez
  locked: verrouillé, verrouillée
  unlock: déverrouille, déverrouiller, déverrouillez
  unlocked: déverrouillé, déverrouillée
  activate: active, activer, activez
  deactivate: désactive, désactiver, désactivez
  start: démarre, démarrer, démarrez, lance, lancer, lancez, commence
  stop: arrête, arrêter, arrêtez, stoppe, stopper
  pause: en pause, sur pause, suspends
  resume: reprends, reprendre, reprenez, relance, relancer, continue, continuer, continuez
  cancel: annule, annuler, annulez
  delete: supprime, supprimer, supprimez, efface, effacer, effacez
  remove: enlève, enlever, enlevez, retire, retirer, retirez, raye
  clear: vide, vider, videz
  add: ajoute, ajouter, ajoutez, rajoute, rajouter
  write: écris, écrire, note, noter
  read: lis, lire, lisez
  play: joue, jouer, jouez, écouter, entendre
  skip: saute, sauter
  shuffle: aléatoire, au hasard
  repeat: répète, répéter, répétez
  extend: prolonge, prolonger
  shorten: raccourcis, raccourcir
  increase: augmente, augmenter, augmentez
  raise: monte, monter, montez, remonte, lève
  lower: baisse, baisser, baissez, descends, descendre
  reduce: diminue, diminuer, diminuez, réduis, réduire
  dim: tamise, tamiser
  louder: plus fort
  quieter: moins fort, plus bas, plus doucement
  more: plus, de plus
  less: moins, de moins
  mute: sourdine, muet, silencieux
  wake: réveille, réveiller, réveillez
  get up: lever
  remind: rappelle, rappeler, rappelez
  snooze: répéter l' alarme
  calculate: calcule, calculer, calculez
  convert: convertis, convertir, convertissez
  spell: épelle, épeler, épelez
  help: aide
  # Things
  light: lumière
  lights: lumières
  lamp: lampe
  lamps: lampes
  lighting: éclairage
  tv: télé, télévision, téléviseur
  music: musique
  song: chanson, morceau, titre, piste
  playback: lecture
  sound: son
  speaker: enceinte, haut-parleur
  brightness: luminosité
  color: couleur
  temperature: température
  humidity: humidité
  speed: vitesse
  scene: scène
  status: état
  left: reste, reste t il, il reste, restant
  door: porte
  oven: four
  bed: lit
  meeting: réunion
  appointment: rendez vous
  microphone: micro
  timer: minuteur, minuterie, compte à rebours
  timers: minuteurs, minuteries
  alarm: réveil, alarme
  alarms: réveils, alarmes
  reminder: rappel
  reminders: rappels
  list: liste
  lists: listes
  shopping: courses, achats, commissions, épicerie
  shopping list: liste de courses, liste des courses, liste d' achats, liste d' épicerie
  to do list: liste de tâches, liste des tâches, liste de choses à faire, liste des choses à faire
  item: élément, article
  maximum: à fond
  half: demi, demie, moitié
  and a half: et demi, et demie
  quarter: quart
  # Time
  time: heure
  time zone: fuseau horaire, fuseau
  time difference: décalage horaire, différence d' heure
  second: seconde
  seconds: secondes
  hours: heures
  day: jour, journée
  every day: tous les jours
  days: jours
  week: semaine
  weeks: semaines
  month: mois
  year: an, année
  years: ans, années
  today: aujourd' hui
  tomorrow: demain
  the day after tomorrow: après demain
  yesterday: hier
  morning: matin, matins, matinée
  in the morning: du matin
  noon: midi
  afternoon: après midi
  in the afternoon: de l' après midi
  evening: soir, soirs, soirée
  in the evening: du soir
  night: nuit
  tonight: cette nuit
  midnight: minuit
  later: plus tard
  earlier: plus tôt
  soon: bientôt, tout à l' heure
  weekend: week end
  weekends: week ends
  on weekdays: en semaine, les jours de semaine
  next week: la semaine prochaine, semaine prochaine
  next monday: lundi prochain
  next tuesday: mardi prochain
  next wednesday: mercredi prochain
  next thursday: jeudi prochain
  next friday: vendredi prochain
  next saturday: samedi prochain
  next sunday: dimanche prochain
  next month: le mois prochain
  next year: l' année prochaine, l' an prochain
  daily: quotidien, quotidienne, quotidiennement
  monday: lundis
  tuesday: mardis
  wednesday: mercredis
  thursday: jeudis
  friday: vendredis
  saturday: samedis
  sunday: dimanches
  christmas: noël
  christmas eve: réveillon de noël
  new year's eve: saint sylvestre
  new year's day: nouvel an, jour de l' an
  easter: pâques
  pentecost: pentecôte
  valentine's day: saint valentin
  Beijing: pékin
  Geneva: genève
  California: californie
  # Weather
  weather: météo, temps
  forecast: prévisions, prévision
  rain: pluie, pleuvoir, pleut, pleuvra
  snow: neige, neiger, neigera
  umbrella: parapluie
  jacket: veste, manteau
  sunny: beau, ensoleillé
  sun: soleil
  wind: vent
  hot: chaud
  cold: froid
  outside: dehors, à l' extérieur
  sunrise: lever du soleil
  sunset: coucher du soleil
  # Sums and units
  divided by: divisé par
  times: fois, multiplié par
  to the power of: puissance, à la puissance
  square root: racine carrée, racine
  squared: au carré
  sum: somme
  average: moyenne
  million: millions
  percent: pour cent, pourcent, pour 100
  degrees: degré, degrés
  centimeters: centimètre, centimètres
  meters: mètre, mètres
  kilometers: kilomètre, kilomètres
  inches: pouce, pouces
  feet: pied, pieds
  grams: gramme, grammes
  kilograms: kilogramme, kilogrammes
  ounces: once, onces
  pounds: livres
  liters: litre, litres
  milliliters: millilitre, millilitres
  teaspoons: cuillère à café, cuillères à café
  tablespoons: cuillère à soupe, cuillères à soupe
  cups: tasse, tasses
  knots: nœuds
