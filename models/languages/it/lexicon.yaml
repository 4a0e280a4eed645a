# Italian. It is model-written. en/lexicon.yaml explains each key and the marks.
openings: >-
  per (favore/piacere/cortesia), ehi, ciao, senti, ok, okay, allora, dunque, dai, bene, e, poi, ora, adesso, scusa, scusami,
  (/mi/ci) (puoi/potresti/può/potrebbe), possiamo, riesci a, ti (dispiace/dispiacerebbe), (voglio/vorrei) che (/tu), (è/sarebbe) possibile,
  fammi il favore di, bisogna, prova a, ricordati di, non (dimenticare/dimenticarti) di
wishes: voglio, vorrei, vogliamo, vorremmo, (mi/ci) piacerebbe, (mi/ci) serve, ho bisogno di, posso avere
assurances: assicurati che, fai in modo che
inquiries: >-
  dimmi, dicci, mi dici, mi dica, dirmi, (/mi) (puoi/potresti/sai/può) dire, mostrami, fammi (sapere/vedere), sai,
  (voglio/vorrei) sapere, mi chiedo, controlla, controllare, verifica, guarda se
closings: per (favore/piacere/cortesia), grazie, grazie mille, per (me/noi), ok, okay, va bene, dai, se puoi, se possibile
polite_words: favore, piacere, cortesia, puoi, potresti, può, potrebbe, possiamo, riesci, dispiace, dispiacerebbe, possibile
courtesies: per (favore/piacere/cortesia), grazie, per me
addresses: amico, amico mio, caro, cara, tesoro, capo, alexa, siri, google
corrections: no, scusa, scusami, ops, aspetta, anzi, cioè, (volevo/voglio) dire, intendo, intendevo, o meglio, piuttosto
withdrawals: >-
  no, stop, basta, aspetta, annulla, lascia (perdere/stare), non importa, fa niente, (meglio/anzi) no, non (ora/adesso/ancora), non farlo,
  scherzo, scherzavo, sto scherzando
hedges: >-
  dice, detto, disse, chiesto, scritto, grida, scherzo, immagina, supponi, prova, potrebbe, dovrebbe, vorrebbe, già, stesso, forse, errore,
  comando, frase, parola, esempio

joints: e poi, e anche, e, poi, perché
additions: e, poi, anche

question_words: che, cosa, cos, qual(/e/i), come, com, quant(/o/a/i/e), perché, chi, quando, dove, dov
auxiliaries: è, sono, siamo, era, erano, sarà, ho, hai, ha, abbiamo, hanno, sta, stanno, c, posso, devo, deve, dovrei
subjects: io, noi, tu, lui, lei, loro, qualcuno
first_person: io, noi, ho, sto
recipients: mi, ci
articles: il, lo, la, i, gli, le, l, un, uno, una, mio, mia, miei, mie, nostr(o/a/i/e)
indefinite_articles: un, uno, una
pointers: quest(/o/a/i/e), quel(/lo/la/l)
copulas: è, sono, era, erano, sia, siano
finite_verbs: è, sono, ho, ha, abbiamo, fa, sta, sto, posso
statement_openings: io, noi, lui, lei, fa, c, è, ho, sono
open_ends: a, di, e, il, la, un, una, per, che, mio, mia
infinitive_markers: ""
how_to: come (si/posso/faccio/accendo/spengo/apro/chiudo)
asking_state: (come/com) (è/va/sta)
remainders: manca(/no), resta(/no), rimane, rimangono
pronouns: questo$, quello$, (accendi/spegni/apri/chiudi/blocca/sblocca/alza/abbassa)(lo/la/li/le)
negations: non, no, né, mai, niente, nulla, nessun(/o/a), mica, senza, evit(a/are), (smetti/smettila) di
conditions: se, quando, appena, a meno che, fino, finché, dopo, prima, mentre, tranne, eccetto, salvo, ma, però, solo, soltanto, solamente
harmless_idioms: >-
  non (posso/riesco), o no, non (dimenticare/dimenticarti), non farmi dimenticare, non mi serve più, se possibile, se puoi,
  (metti/riproduci/suona) solo, canzone (di prima/prima)
doubts: detto, dice, disse, scritto, scherzo, scherzavo, immagina, supponi, supponiamo, da solo, da sola, forse, ieri
asking_about: perché, chi, quando, era, erano, ho, hai, ha, devo, dovrei
other_people: lui, lei, loro, qualcuno
times: >-
  domani, dopodomani, domattina, ieri, tardi, presto, mattina, mattino, mezzogiorno, pomeriggio, sera, stasera, notte, stanotte, mezzanotte,
  alba, tramonto, weekend, fine settimana, ogni, lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica
occasions: >-
  (al/in/durante/nelle) * (compleanno/anniversario/vacanza/vacanze),
  (il/la) (giorno/mattina/mattino/sera/notte/vigilia/settimana) (del/dell/della/dello/degli/delle/prima/dopo) *

levels: a, ad, al, all, su, sul
offsets: tra, fra
time_prepositions: alle, le, verso
purposes: per, di, da
quoting: che, dicendo
destinations: a, al, alla, all, in, nel, nella, su, sul, sulla
loose_particles: anche
after_particles: ""
completives: ""
causatives: ""

fillers: >-
  il, lo, la, i, gli, le, l, un, uno, una, mio, mia, miei, mie, nostr(o/a/i/e), tuo, tua, quest(/o/a/i/e), quel(/lo/la/l), tutti, tutte, tutta,
  di, d, del(/lo/la/l/le), dei, degli, a, ad, al(/lo/la/l/le), ai, in, nel(/lo/la/l/le), nei, sul(/lo/la/l/le), su, per, da, mi, me, ci,
  per (favore/piacere/cortesia), ora, adesso, subito, immediatamente, di nuovo, ancora, attuale, attualmente, in questo momento, e, ed, anche,
  già, pure, livello, un po, un attimo, un momento, qui, qua
question_fillers: >-
  che, cosa, cos, qual(/e/i), come, com, quant(/o/a/i/e), è, sono, siamo, ho, ha, abbiamo, c, fa, sta, io, oggi, sempre, o, se, segna, dice,
  esatt(o/a), esattamente, lasciato, qualcuno, stat(a/e/i)
idle_words: per la notte
light_verbs: >-
  mett(i/ere/a/imi), impost(a/are/i), regol(a/are), cambi(a/are), modific(a/are), fai, fa, fare, fammi, cre(a/are), port(are), porta^, dammi,
  impostat(o/a)~
handling_verbs: tir(a/are), spingi
moving_verbs: ""
changes: >-
  alz(a/are), abbass(a/are), aument(a/are), diminui(sci/re), riduci, ridurre, attenu(a/are), più, meno, giù,
  più (alto/forte/basso/piano/caldo/freddo), altri, altre
idioms: ""
alterations: cambi(a/are), modific(a/are), spost(a/are)
resultatives: su, giù

actions:
  "on": >-
    (accend/riaccend)(i/ere/a/ete), accendi(mi/lo/la/li/le), acces(o/a/i/e)~ | attiv(a/are), avvi(a/are), (fai/fa/far) partire
  "off": spegn(i/ere/ete), spenga, spegni(mi/lo/la/li/le), disattiv(a/are), stacc(a/are), spent(o/a/i/e)~
  start: avvi(a/are), inizi(a/are), cominci(a/are), (fai/fa/far) partire | attiv(a/are)
  activate: attiv(a/are), esegu(i/ire), lanci(a/are) | avvi(a/are), accend(i/ere), mett(i/ere), impost(a/are)
  cancel: annull(a/are), cancell(a/are) | ferm(a/are), stop, elimin(a/are), togli(/ere), rimuov(i/ere), spegn(i/ere)
  stop: ferm(a/are/ati), stop, basta, interromp(i/ere), termin(a/are) | spegn(i/ere), annull(a/are)
  pause: pausa, in pausa, sospend(i/ere) | ferm(a/are)
  resume: riprend(i/ere), continu(a/are), (fai/fa/far) ripartire | riproduci
  play: riproduci, riprodurre, suon(a/are), ascoltare, sentire | mett(i/ere), (fai/fa/far) partire
  next: prossim(o/a), successiv(o/a), seguente, salt(a/are), avanti
  previous: precedente, ultim(o/a), indietro
  lock: blocc(a/are), blocca(lo/la), chiud(i/ere) * a chiave, bloccat(o/a/i/e)~, chius(o/a) a chiave~ | stato
  unlock: sblocc(a/are), sblocca(lo/la), sbloccat(o/a/i/e)~ | stato
  open: apr(i/ire/a/ite), apri(mi/lo/la/li/le), apert(o/a/i/e)~ | alz(a/are), tir(a/are) su, stato
  close: chiud(i/ere/a/ete), chiudi(mi/lo/la/li/le), chius(o/a/i/e)~ | abbass(a/are), tir(a/are) giù, stato
  add: aggiung(i/ere), inseri(sci/re) | mett(i/ere), scriv(i/ere), segn(a/are), annot(a/are)
  remove: togli(/ere), rimuov(i/ere), elimin(a/are), cancell(a/are) | svuot(a/are)
  up: alz(a/are), alza(lo/la), aument(a/are), più, su$ | più (alto/forte/caldo)
  down: abbass(a/are), abbassa(lo/la), diminui(sci/re), riduci, ridurre, meno, giù | più (basso/piano/freddo)
  mute: silenzi(a/are/o), muto
  unmute: riattiva l'audio, togli il muto
  arm: arm(a/are) | attiv(a/are), inseri(sci/re)
  disarm: disarm(a/are), disinseri(sci/re) | disattiv(a/are)
  repeat: ripet(i/ere), ripetilo
  nevermind: lascia (perdere/stare), non importa, fa niente, no grazie, niente
  send: invi(a/are), mand(a/are), messaggio
  call: chiam(a/are), telefon(a/are)
  find: trov(a/are), cerc(a/are)
things:
  light: luc(e/i), lampad(a/e), lampadin(a/e) | illuminazione
  tv: tv, televisione, televisore, tivù, tele
  music: musica, riproduzione | canzone, brano, traccia
  track: canzone, brano, traccia | musica
  timer: timer, conto alla rovescia
  time: ora, ore, orario
  date: data | giorno
  weather: meteo, tempo, previsioni | piove, nevica
  temperature: temperatura | riscaldamento, termostato, caldo, freddo, gradi
  humidity: umidità | umido
  brightness: luminosità | attenu(a/are), intensità, alz(a/are), abbass(a/are)
  volume: volume | audio, suono
  color: colore
  speed: velocità
  outdoor: fuori, estern(o/a)
  indoor: dentro, intern(o/a)
  shopping: spesa, acquisti
  status: stato | manca(/no), resta(/no), rimane, quanto tempo
  set: impost(a/are), regol(a/are), cambi(a/are), (impostat/regolat)(o/a)~
  make: fai, fare
  dim: attenu(a/are) | più scur(o/a), abbass(a/are)
  brighten: schiari(sci/re) | più chiar(o/a), più luminos(o/a), alz(a/are)
  warmer: più caldo
  cooler: più (freddo/fresco)
  all: tutti, tutte
  door: port(a/e)
  everything: tutto | porte, serrature, casa
  gate: cancell(o/i)
  garage: garage
  window: finestr(a/e)
  blind: venezian(a/e)
  shade: tendin(a/e)
  curtain: tend(a/e)
  shutter: tapparell(a/e), persian(a/e), serrand(a/e)
  awning: tend(a/e) da sole
  fan: ventilator(e/i)
  thermostat: termostato, riscaldamento | temperatura
  heater: stufa, termosifone
  camera: telecamer(a/e)
  vacuum: aspirapolvere, aspir(a/are)
  security: sicurezza, antifurto
  white: bianc(o/a/he)
  red: ross(o/a/e)
  orange: arancione
  yellow: giall(o/a/e)
  green: verd(e/i)
  blue: blu
  purple: viola
  pink: rosa
  show: mostr(a/are)
  scene: scena, modalità, routine, script

rewritten:
  30 minuti: (/una) mezz'ora, (/una) mezzora
  15 minuti: un quarto d'ora
  45 minuti: tre quarti d'ora
  30 secondi: mezzo minuto
  percento: per cento
halves: e mezzo, e mezza
decimal_points: virgola
not_numbers: ""
named_levels:
  "50": metà
  "100": massimo
  "1": minimo
units:
  second: secondi, secondo
  minute: minuti, minuto, min
  hour: ore, ora
  percent: percento, %
  degree: gradi, grado, °

opposite_words: >-
  accendi spegni, accendere spegnere, apri chiudi, aprire chiudere, blocca sblocca, attiva disattiva, alza abbassa,
  aumenta diminuisci, più meno, avvia ferma, aperta chiusa, aperto chiuso, su giù, sopra sotto
hesitations: ehm, eh, mmm
lead_ins: e, ok, allora, ora
interjections: >-
  senti, scusa, dai, ah, oh, ecco, allora, beh, dunque, ma, magari, al volo, un attimo, credo, diciamo, vediamo, per
  caso
ring_words: fermati, posticipa
large_units: ore, piedi, libbre, dollar(o/i), euro
first_of_two: (/il) primo, (/la) prima
second_of_two: (/il) secondo, (/la) seconda, l'ultim(o/a)
around_answers: ho, detto, intendevo, il, lo, la, l, per, favore

# A noun's last vowel changes in the plural.
endings: a, i, o
not_endings: ""
doubled: ""
plurals: ""
traits: inner negation
