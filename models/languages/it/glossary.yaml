# Italian words as English ones. It is model-written.
version: 1
waking: sveglia
rules:
  - ["mezz' ora|mezzora", 30 minutes]
  - ["(?:un |1 )(?:quarto|4th) d' ora", 15 minutes]
  - ["(?:un'|una?)(?= (?:ora|minuto|secondo|giorno|settimana|grado)\\b)", "1"]
  - ['(?<=\d )ora', hour]
  - ['(\d+) virgola (\d+)', '\1.\2']
  - ['(?:alle|per le) (\d+) e mezz[ao]', 'at \1:30']
  - ['(?:alle|per le) (\d+) e un (?:quarto|4th)', 'at \1:15']
  - ['(?:alle|per le) (\d+) meno un (?:quarto|4th)', 'at \1-:45']
  - ['(?:alle|per le) (\d+)(?: e |\.)(\d\d)', 'at \1:\2']
  - ['(?:alle|per le) (\d+) e (\d)', 'at \1:0\2']
  - ['(?:alle|per le) (\d+)', 'at \1 oclock']
  - ['(?:di|del)(?= \d+ (?:%|per ?cento|per 100|gradi))', by]
  - ['chiudi(?= .*\ba chiave\b)', lock]
  - ['metti(?= .*\bin pausa\b)', "-"]
words:
  "-": a chiave
  the: il, lo, la, i, gli, le, l'
  a: un, una, un'
  of: di, d'
  of the: del, dello, della, dei, degli, delle, dell'
  my: mio, mia, miei, mie
  this: questo, questa
  all: tutti, tutte
  everything: tutto
  a bit: un po'
  i: io
  me: mi
  he: lui
  she: lei
  they: loro
  and: e, ed
  or: o, oppure
  then: poi, allora
  also: anche
  please: per favore, per piacere, per cortesia
  thanks: grazie
  now: adesso, ora, subito
  again: di nuovo
  uh: ehm, eh, mmm
  can you: puoi, potresti, mi puoi, può
  i want to: voglio, vorrei
  tell me: dimmi
  not: non, nessun, nessuna, nessuno, mica
  "no": "no"
  "yes": sì
  never: mai
  nothing: niente, nulla
  without: senza
  avoid: evita, smetti di
  if: se
  once: appena
  until: fino a, finché
  after: dopo
  before: prima
  while: mentre
  except: tranne, eccetto
  but: ma, però
  only: solo, soltanto
  sorry: scusa
  i mean: anzi, cioè
  wait: aspetta
  never mind: lascia perdere, lascia stare, non importa
  said: detto, dice
  perhaps: forse
  already: già
  what: che, cosa, che cosa, qual, quale, quali
  what time is it: che ore sono, che ora è
  how: come, com'
  how much: quanto, quanta
  how many: quanti, quante
  how long: quanto tempo
  when: quando
  where: dove
  who: chi
  why: perché
  is: è, fa, c' è
  are: sono
  was: era
  have: ho, hai, abbiamo
  has: ha
  in: tra, fra
  in the: nel, nello, nella, nei, nelle, nell'
  to: a, ad, su
  to the: al, allo, alla, ai, alle, all', sul, sulla
  for: per, da
  with: con
  every: ogni
  next: prossimo, prossima, successivo, successiva
  previous: precedente
  put: metti, mettere
  set: imposta, impostare, regola
  change: cambia, cambiare
  switch on: accendi, accendere, accendimi
  switch off: spegni, spegnere, spegnimi
  switched on: acceso, accesa, accesi, accese
  switched off: spento, spenta, spenti, spente
  open: apri, aprire
  opened: aperto, aperta, aperti, aperte
  close: chiudi, chiudere
  closed: chiuso, chiusa, chiusi, chiuse
  lock: blocca, bloccare
  unlock: sblocca, sbloccare
  activate: attiva, attivare, esegui
  deactivate: disattiva, disattivare
  start: avvia, avviare, fai partire
  stop: ferma, fermare, basta, interrompi
  pause: pausa, in pausa
  resume: riprendi, continua
  cancel: annulla, annullare, cancella
  remove: togli, rimuovi, elimina
  add: aggiungi, aggiungere
  play: riproduci, suona
  repeat: ripeti
  increase: aumenta
  raise: alza, alzare
  lower: abbassa, abbassare
  reduce: diminuisci, riduci
  more: più
  less: meno
  wake me: svegliami
  light: luce
  lights: luci
  lamp: lampada
  lamps: lampade
  tv: televisione, televisore, tivù
  music: musica
  song: canzone, brano
  brightness: luminosità
  color: colore
  temperature: temperatura
  humidity: umidità
  scene: scena
  status: stato
  left: manca, resta, rimane
  door: porta
  timers: i timer
  alarm: sveglia
  alarms: sveglie
  list: lista
  weather: tempo, meteo
  date: data
  second: secondo
  seconds: secondi
  minute: minuto
  minutes: minuti
  hours: ore
  day: giorno
  days: giorni
  week: settimana
  and a half: e mezzo, e mezza
  today: oggi
  tomorrow: domani
  tomorrow morning: domattina
  yesterday: ieri
  in the morning: mattina, di mattina, del mattino
  noon: mezzogiorno
  in the afternoon: pomeriggio, del pomeriggio
  in the evening: sera, di sera
  this evening: stasera
  tonight: stanotte
  midnight: mezzanotte
  later: più tardi
  on weekdays: nei giorni feriali
  percent: per cento, percento, per 100
  degrees: grado, gradi
