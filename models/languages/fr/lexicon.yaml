# French. It is model-written. en/lexicon.yaml explains each key and the marks.
openings: >-
  s'il (te/vous) plaît, stp, svp, veuillez, merci de, merci d, hé, hey, salut, bonjour, ok, oh, alors, bon, bien, eh bien, donc, allez, et,
  puis, maintenant, juste, vite, excuse-moi, excusez-moi, (peux/pourrais/veux/voudrais)-tu, (pouvez/pourriez/voulez/voudriez)-vous,
  (/est-ce que) tu (peux/pourrais), (/est-ce que) vous (pouvez/pourriez), on peut, peut-on, (est/serait)-il possible (de/d),
  (je veux/je voudrais/j'aimerais) que (tu/vous), il faut, essaie (de/d), pense à, n'(oublie/oubliez) pas (de/d)
wishes: >-
  je (veux/voudrais/souhaite/souhaiterais), j'aimerais, j'aimerais bien, on (veut/voudrait), nous (voulons/voudrions),
  j'ai besoin (de/d), il (me/nous) faut, (puis/pourrais)-je avoir, je peux avoir
assurances: (assure-toi/assurez-vous) (que/qu), (fais/faites) en sorte (que/qu)
inquiries: >-
  (dis/dites/donne/donnez/montre/montrez/indique/indiquez)-moi, me (dire/donner/montrer/indiquer), sais-tu, savez-vous, tu sais,
  (je veux/je voudrais/j'aimerais) (savoir/connaître), je me demande, vérifi(e/er/ez), regarde si
closings: s'il (te/vous) plaît, stp, svp, merci, merci (beaucoup/bien), pour (moi/nous), ok, d'accord, tu veux, veux-tu, si tu peux, si possible
polite_words: plaît, stp, svp, veuillez, peux, pourrais, pouvez, pourriez, veux, voudrais, voulez, voudriez, peut, possible
courtesies: s'il (te/vous) plaît, stp, svp, merci, pour moi, pour nous
addresses: mon (ami/pote/vieux/cher/grand), ma (chère/belle), mec, chéri(/e), chef, alexa, siri, olly, google
corrections: non, pardon, désolé(/e), oups, attends, attendez, en fait, enfin, je (veux/voulais) dire, plutôt, ou plutôt, finalement
withdrawals: >-
  non, stop, attends, attendez, annule, annule ça, (laisse/laissez) tomber, laisse, oublie, oublie ça, tant pis, pas (maintenant/encore),
  finalement non, en fait non, pas la peine, je (plaisante/rigole)
hedges: >-
  dit, dis, disait, demandé, écrit, crie, plaisante, rigole, blague, imagine, suppose, test, va, vais, pourrait, devrait, voudrait, déjà,
  même, peut, faux, erreur, commande, phrase, mot, exemple

joints: et puis, et ensuite, et aussi, et, puis, ensuite, parce que
additions: et, puis, ensuite, aussi

question_words: quel(/le/s/les), que, qu, quoi, comment, combien, lequel, laquelle, pourquoi, qui, quand, où
auxiliaries: >-
  est, sont, suis, es, sommes, êtes, était, étaient, été, sera, ai, as, a, avons, avez, ont, avait, va, vais, peut, dois, doit, devrais,
  devrait, faut
subjects: je, j, nous, on, tu, vous, il, elle, ils, elles, quelqu
first_person: je, j, nous, on
recipients: moi, me, m, nous
articles: le, la, les, l, un, une, des, du, mon, ma, mes, notre, nos
indefinite_articles: un, une
pointers: ce, cet, cette, ces
copulas: est, sont, était, étaient, soit, soient
finite_verbs: est, sont, suis, ai, a, avons, ont, fait, peux, peut
statement_openings: je, j, nous, on, il, elle, ils, c
open_ends: à, de, d, et, le, la, les, un, une, pour, que, mon, ma
infinitive_markers: ""
how_to: comment (faire/on/je/puis/peut/allumer/éteindre/ouvrir/fermer/régler)
asking_state: comment (est/va)
remainders: reste, restant(/e/s/es)
pronouns: ça, cela, le$, la$, les$
negations: ne, n, pas, non, jamais, rien, aucun(/e), ni, sans, évit(e/er/ez), (arrête/arrêtez/cesse) (de/d)
conditions: >-
  si, quand, lorsque, lorsqu, dès, jusqu, jusque, après, avant, pendant (que/qu), tant (que/qu), à moins, sauf, excepté, à part, mais,
  seulement, uniquement
harmless_idioms: >-
  ne peux pas, peux pas, ou pas, ou non, n'est-ce pas, n'importe (quoi/quel/quelle),
  n'(oublie/oubliez) pas, ne pas oublier, ne me (laisse/laissez) pas oublier, n'ai plus besoin,
  si possible, si tu peux, si vous pouvez, après-demain, après-midi, joue (seulement/uniquement), (chanson/morceau/titre) d'avant
doubts: dit, disait, écrit, plaisante, rigole, imagine, suppose, supposons, moi-même, peut-être, hier
asking_about: pourquoi, qui, quand, était, étaient, ai, as, a, avez, dois, devrais, faut
other_people: elle, ils, elles, quelqu
times: >-
  demain, hier, tard, bientôt, matin, matinée, midi, soir, soirée, nuit, minuit, coucher du soleil, lever du soleil, week, weekend, chaque,
  quotidien(/ne), (lundi/mardi/mercredi/jeudi/vendredi/samedi/dimanche)(/s)
occasions: >-
  (pendant/durant) * (anniversaire/vacances/rentrée),
  (le/la) (jour/veille/lendemain/semaine) (de/du/des/d/avant/après) *,
  (le/la) (matin/soir/nuit) (du/des/de la/de l/de mon/de ma/de son/de sa) *

levels: à, a, au, sur
offsets: dans, par
time_prepositions: vers
purposes: pour, de, d, pendant
quoting: que, qu
destinations: à, a, au, aux, sur, dans
loose_particles: aussi
after_particles: ""
completives: ""
causatives: ""

fillers: >-
  le, la, les, l, un, une, des, du, de, d, mon, ma, mes, notre, nos, ton, ta, tes, votre, vos, ce, cet, cette, ces, ça, cela, ceci, tous, toutes,
  toute, à, a, au, aux, en, dans, sur, pour, pendant, moi, me, m, nous, t, s'il (te/vous) plaît, stp, svp, juste, donc, maintenant,
  tout de suite, immédiatement, vite, encore, de nouveau, à nouveau, actuel(/le), actuellement, en ce moment, en cours, et, aussi, déjà, bien,
  niveau, un peu, un moment, un instant, ici
question_fillers: >-
  quel(/le/s/les), que, qu, quoi, qui, comment, combien, est, sont, ai, as, avons, avez, été, je, j, on, tu, vous, il, elle, ils, elles, c, y,
  fait, sommes, aujourd'hui, toujours, ou, si, s, indique, dit, exact(/e), exactement, laissé, quelqu
idle_words: pour la nuit
light_verbs: >-
  met(/s/tre/tez), fais, faites, faire, règle(/s), régl(er/ez), défini(s/r/ssez), programm(e/er/ez), ajust(e/er/ez), configur(e/er/ez),
  chang(e/er/ez), modifi(e/er/ez), pass(e/er/ez), cré(e/er/ez), tourn(e/er/ez), remet(s/tre/tez), avoir, mis(/e)~
handling_verbs: tir(e/er/ez), pouss(e/er/ez)
moving_verbs: ""
changes: >-
  mont(e/er/ez), baiss(e/er/ez), augment(e/er/ez), diminu(e/er/ez), rédui(s/re/sez), tamis(e/er/ez), descend(s/re/ez), plus, moins,
  plus (fort/bas/chaud/froid/clair/sombre/vite), moins (fort/chaud/vite), supplémentaire(/s)
idioms: ""
alterations: chang(e/er/ez), modifi(e/er/ez), ajust(e/er/ez), décal(e/er/ez)
resultatives: ""

actions:
  "on": >-
    (allum/rallum)(e/es/er/ez), en (marche/route), éclair(e/er/ez) | activ(e/er/ez), démarr(e/er/ez), lanc(e/er/ez)
  "off": étein(s/t/dre), éteign(e/es/ez), éteinte(/s)~, éteints~, coup(e/es/er/ez), désactiv(e/er/ez) | arrêt(e/er/ez)
  start: démarr(e/er/ez), lanc(e/er/ez), commenc(e/er/ez) | activ(e/er/ez), en (marche/route)
  activate: activ(e/er/ez), exécut(e/er/ez), déclench(e/er/ez) | lanc(e/er/ez), démarr(e/er/ez), allum(e/er/ez), met(s/tre/tez)
  cancel: annul(e/er/ez) | arrêt(e/er/ez), stop, supprim(e/er/ez), effac(e/er/ez), enlève, enlev(er/ez), retir(e/er/ez)
  stop: arrêt(e/es/er/ez), stop(/pe/per/pez), termin(e/er/ez) | coup(e/er/ez), annul(e/er/ez)
  pause: pause, (en/sur) pause, suspend(s/re/ez), interromp(s/re/ez)
  resume: reprend(s/re), reprenez, relanc(e/er/ez), continu(e/er/ez) | jou(e/er/ez), remet(s/tre/tez), lecture
  play: jou(e/er/ez), écouter, entendre | lanc(e/er/ez), met(s/tre/tez), lis, lire
  next: suivant(/e), prochain(/e), saut(e/er/ez), d'après
  previous: précédent(/e), dernier, dernière, d'avant, reviens
  lock: verrouill(e/es/er/ez), ferm(e/er/ez) * (à/a) (clé/clef) | état, statut
  unlock: déverrouill(e/es/er/ez) | état, statut
  open: ouvr(e/es/ir/ez), ouvert(/e/s/es)~ | (mont/remont)(e/er/ez), lève, relève, (lev/relev)(er/ez), état, statut
  close: (ferm/referm)(e/es/er/ez) | baiss(e/er/ez), descend(s/re/ez), état, statut
  add: (ajout/rajout)(e/er/ez) | met(s/tre/tez), not(e/er/ez), écri(s/re/vez), inscri(s/re/vez)
  remove: supprim(e/er/ez), effac(e/er/ez), enlève, enlev(er/ez), retir(e/er/ez), raye | vid(e/er/ez)
  up: augment(e/er/ez), (mont/remont)(e/er/ez), plus, plus haut | plus (fort/chaud/clair)
  down: baiss(e/er/ez), diminu(e/er/ez), rédui(s/re/sez), descend(s/re/ez), moins, plus bas | moins (fort/chaud), plus (froid/sombre/doucement)
  mute: sourdine, muet, silence, silencieux, coup(e/er/ez) le son
  unmute: (remets/remettre/remettez/rétablis/réactive) le son
  arm: arm(e/er/ez) | activ(e/er/ez)
  disarm: désarm(e/er/ez) | désactiv(e/er/ez)
  repeat: répète, répét(er/ez), redis, pardon
  nevermind: (laisse/laissez) tomber, oublie, oublie ça, tant pis, non merci, rien
  send: envoie, envoy(er/ez), message
  call: appelle, appel(er/ez), téléphone
  find: trouv(e/er/ez), cherch(e/er/ez), localis(e/er/ez)
things:
  light: lumière, lampe, ampoule | éclairage
  tv: télé, télévision, téléviseur, tv
  music: musique, lecture | chanson, morceau, titre, piste
  track: chanson, morceau, titre, piste | musique
  timer: minuteur, minuterie, compte à rebours, chrono
  time: heure
  date: date | jour
  weather: météo, temps, prévisions | pleut, neige
  temperature: température | chauffage, thermostat, chaud, froid, degrés
  humidity: humidité | humide
  brightness: luminosité | tamis(e/er/ez), intensité, baiss(e/er/ez), augment(e/er/ez), diminu(e/er/ez)
  volume: volume | son
  color: couleur | teinte
  speed: vitesse
  outdoor: dehors, extérieur(/e)
  indoor: dedans, intérieur(/e)
  shopping: courses, achats, commissions, épicerie
  status: état, statut | reste, restant, combien de temps
  set: règle(/s), régl(er/ez), défini(s/r/ssez), ajust(e/er/ez), chang(e/er/ez)
  make: fais, faites, faire
  dim: tamis(e/er/ez), assombri(s/r) | plus sombre, moins clair, baiss(e/er/ez), diminu(e/er/ez)
  brighten: éclairci(s/r) | plus clair, mont(e/er/ez), augment(e/er/ez)
  warmer: plus chaud
  cooler: plus (froid/frais), moins chaud
  all: tous, toutes
  door: porte, portes
  everything: tout | portes, serrures, maison
  gate: portail, portillon
  garage: garage
  window: fenêtre
  blind: store
  shade: pare-soleil
  curtain: rideau
  shutter: volet
  awning: auvent, store banne
  fan: ventilateur
  thermostat: thermostat, chauffage | température
  heater: radiateur
  camera: caméra
  vacuum: aspirateur, aspir(e/er/ez)
  security: sécurité
  white: blanc(/he)
  red: rouge
  orange: orange
  yellow: jaune
  green: vert(/e)
  blue: bleu(/e)
  purple: violet(/te)
  pink: rose
  show: (montr/affich)(e/er/ez)
  scene: scène, mode, ambiance, routine, script

rewritten:
  30 minutes: (/une/un) (demi/demie) heure
  15 minutes: un quart d'heure
  45 minutes: trois quarts d'heure
  pourcent: pour cent
halves: et demi, et demie
decimal_points: virgule
not_numbers: ""
named_levels:
  "50": moitié, la moitié, mi-hauteur
  "100": fond, maximum, max
  "1": minimum
units:
  second: secondes, seconde, sec
  minute: minutes, minute, min
  hour: heures, heure, h
  percent: pourcent, pourcents, %
  degree: degrés, degré, °

opposite_words: >-
  allume éteins, allumer éteindre, allumez éteignez, ouvre ferme, ouvrir fermer, ouvrez fermez, verrouille déverrouille,
  verrouiller déverrouiller, verrouillez déverrouillez, active désactive, activer désactiver, monte baisse,
  monter baisser, augmente diminue, augmenter diminuer, plus moins, démarre arrête, démarrer arrêter, suivant précédent,
  suivante précédente, ouvert fermé, ouverte fermée, intérieur extérieur, dessus dessous, haut bas
hesitations: euh, heu, hum
lead_ins: et, ok, alors, bon
interjections: >-
  dis, dis-moi, tiens, ah, oh, bon, ben, bah, alors, donc, hein, au fait, en fait, vite, vite fait, juste, je crois,
  je pense, disons, voyons, écoute, pardon
ring_words: arrête, reporter
large_units: heures, pieds, livres, dollar(/s), euro(/s)
first_of_two: (/le) premier, (/la) première
second_of_two: (/le/la) deuxième, (/le) (second/dernier), (/la) (seconde/dernière)
around_answers: j, ai, dit, le, la, les, l, s, il, te, vous, plaît

endings: ees, ee, es, s, x
not_endings: ss
doubled: ""
plurals: s, x
traits: inner negation
