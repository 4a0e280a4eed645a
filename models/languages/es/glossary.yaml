# Spanish words as English ones. It is model-written.
version: 1
waking: despertador
rules:
  - ['media hora', 30 minutes]
  - ['(?:un |1 )cuarto de hora', 15 minutes]
  - ['3 cuartos de hora', 45 minutes]
  - ['(?:una |1 )?hora y media', 90 minutes]
  - ['(\d+) (?:coma|punto) (\d+)', '\1.\2']
  - ['una?(?= (?:hora|minuto|segundo|día|semana|mes|año|por|grado|(?:kiló|centí)?metro|milla|kilo|litro|pulgada|taza)\b)', "1"]
  - ['(?<=la )una', "1"]
  - ['(?<=\d )2th', second]
  - ['las? (\d+) y media', '\1:30']
  - ['las? (\d+) y (?:cuarto|4th)', '\1:15']
  - ['las? (\d+) menos (?:cuarto|4th)', '\1-:45']
  - ['las? (\d+) menos (\d+)', '\2 minutes to \1']
  - ['las? (\d+)(?: y|[ .])? ?(\d\d)(?: horas)?(?! de (?!la))(?<=[ .]\d\d)', '\1:\2']
  - ['las? (\d+) y (\d)', '\1:0\2']
  - ['las? (\d+:\d\d)(?: horas)?', '\1']
  - ['las? (\d+)(?: horas| en punto)?', '\1 oclock']
  - ['(?<=1 )hora', hour]
  - ['^que|(?<=^dime )que|(?<=^favor )que', what]
  - ['WHAT horas? (?:es|son)', what time is it]
  - ['(?<=\d )más(?= -?\d)', plus]
  - ['(?<=\d )menos(?= -?\d)', minus]
  - ['(?<=\d )por(?= -?\d)(?! 100$)', times]
  - ['(?<=\d )entre(?= \d)', divided by]
  - ['(?:un|en un)(?= \d+ (?:%|por))', by]
  - ['(?:todos los|todas las)(?= (?:semanas|meses|años|horas|mañanas|noches|lunes|martes|miércoles|jueves|viernes|sábados|domingos|fines))', every]
  - ['^para(?= (?:el|la|los|las|mi|todo)\b)|^para$', stop]
  - ['(?:cierra|cerrar|cierre)(?= .*\bcon llave\b)', lock]
  - ['(?:pon|poner)(?= .*\ben pausa\b)', "-"]
  - ['(?<=, )no(?=$| ,)|^no(?=$| ,)', "no"]
words:
  "-": con llave, se, le
  the: el, la, los, las, lo
  a: un, una
  some: unos, unas, algo de, algún, alguna
  of: de
  of the: del
  my: mi, mis
  our: nuestro, nuestra, nuestros, nuestras
  your: tu, tus, su
  this: este, esta, estos, estas, esto
  that: que, ese, esa, eso
  all: todos, todas
  everything: todo
  both: ambos, ambas, los 2, las 2
  a bit: un poco, un poquito
  another: otro, otra
  i: yo
  me: me, mí
  us: nos
  you: tú, te, usted
  he: él
  she: ella
  they: ellos, ellas
  someone: alguien
  and: y, e
  or: o
  then: luego, entonces
  also: también
  okay: vale, bueno
  hey: oye
  please: por favor, porfa
  thanks: gracias, muchas gracias
  now: ahora, ahora mismo, en este momento, ya
  current: actual
  again: otra vez, de nuevo
  here: aquí
  uh: eh, em, mmm
  can you: puedes, podrías, puede, podría, me puedes, me podrías
  i want to: quiero, quisiera, me gustaría
  i need: necesito, necesitamos
  tell me: dime, dígame, dame, decirme, indícame
  show: muestra, muéstrame, mostrar, enséñame
  do you know: sabes
  not: "no, ni, ningún, ninguna, ninguno, tampoco"
  not forget: no te olvides, no olvides, no dejes que olvide, no me dejes olvidar, no olvidar
  "yes": sí
  never: nunca, jamás
  nothing: nada
  without: sin
  avoid: evita, deja de
  if: si, en caso de
  once: en cuanto, cuando
  until: hasta
  after: después, después de, tras
  before: antes, antes de
  while: mientras
  except: excepto, salvo, menos el, menos la, menos los, menos las
  but: pero, sino
  only: solo, sólo, solamente
  sorry: perdón, perdona
  i mean: digo, quiero decir
  wait: espera
  rather: mejor
  never mind: olvídalo, déjalo, no importa, da igual
  maybe not: mejor no
  said: dijo, dije, dice, ha dicho
  joking: broma
  perhaps: quizás, quizá, tal vez
  what: qué, cuál, cuáles
  what time is it: qué hora es, qué horas son
  what time: qué hora, a qué hora
  how: cómo, qué tal
  how much: cuánto, cuánta
  how many: cuántos, cuántas
  how long: cuánto tiempo
  when: cuándo
  where: dónde
  who: quién
  why: por qué
  is: es, está, hace, hay, estamos
  are: son, están
  am: estoy, soy
  was: era, fue, estaba
  will: va a, será, hará, habrá, estará
  have: tengo, tenemos, tienes, he
  has: tiene, ha
  should: debo, debería, tengo que
  in: en, dentro de
  at: a, sobre
  to the: al
  for: para, por, durante
  with: con
  about: acerca de
  between: entre
  since: desde
  from now: a partir de ahora, desde ahora
  every: cada
  next: próximo, próxima, próximos, próximas, siguiente
  previous: anterior
  last: último, última
  new: nuevo, nueva
  called: llamado, llamada
  instead: en su lugar
  # Actions
  put: pon, poner, ponga, ponme, ponerme, pone
  make: haz, hacer
  set: ajusta, ajustar, establece, establecer, configura, configurar, programa, programar, fija, fijar
  change: cambia, cambiar, cambie, modifica
  move: mueve, retrasa, pasa
  create: crea, crear
  switch on: enciende, encender, encienda, prende, prender, enciéndeme, conecta
  switch off: apaga, apagar, apague, apágame, desconecta
  switch it on: enciéndela, enciéndelo
  switch it off: apágala, apágalo
  switched on: encendido, encendida, encendidos, encendidas
  switched off: apagado, apagada, apagados, apagadas
  open: abre, abrir, abra, ábreme
  opened: abierto, abierta, abiertos, abiertas
  close: cierra, cerrar, cierre
  closed: cerrado, cerrada, cerrados, cerradas
  lock: bloquea, bloquear
  locked: bloqueado, bloqueada
  unlock: desbloquea, desbloquear
  unlocked: desbloqueado, desbloqueada
  activate: activa, activar, ejecuta, ejecutar
  deactivate: desactiva, desactivar
  start: inicia, iniciar, empieza, comienza, arranca
  stop: detén, detener, parar, detente, basta
  pause: pausa, pausar, en pausa
  resume: reanuda, reanudar, continúa, continuar, sigue
  cancel: cancela, cancelar, anula, anular
  delete: borra, borrar, elimina, eliminar
  remove: quita, quitar, tacha, saca
  clear: vacía, vaciar, limpia
  add: añade, añadir, agrega, agregar, agregue, incluye
  write: apunta, anota, escribe
  read: lee, leer, léeme
  play: reproduce, reproducir, toca, escuchar, oír
  playing: suena, sonando
  skip: salta, saltar
  shuffle: aleatorio, aleatoria, al azar
  repeat: repite, repetir
  extend: alarga, amplía
  shorten: acorta
  increase: aumenta, aumentar
  raise: sube, subir, súbele
  lower: baja, bajar, bájale
  reduce: disminuye, disminuir, reduce, reducir
  dim: atenúa, atenuar
  louder: más alto, más fuerte
  quieter: más bajo, más flojo
  more: más
  less: menos
  mute: silencia, silenciar, silencio
  wake me: despiértame, despertarme, me despiertes, levántame
  get up: levantarme
  remind me: recuérdame, recordarme, avísame, me recuerdes
  snooze: pospón, posponer
  calculate: calcula, calcular
  convert: convierte, convertir
  spell: deletrea, deletrear
  forget: olvida
  help: ayuda
  # Things
  light: luz
  lights: luces
  lamp: lámpara
  lamps: lámparas
  lighting: iluminación
  tv: tele, televisión, televisor
  music: música
  song: canción, tema, pista
  playback: reproducción
  sound: sonido
  speaker: altavoz, bocina, parlante
  voice: voz
  volume: volumen
  brightness: brillo
  temperature: temperatura
  humidity: humedad
  speed: velocidad
  scene: escena
  status: estado
  left: queda, quedan, falta, faltan
  door: puerta
  meeting: reunión
  microphone: micrófono
  timer: temporizador, cuenta atrás
  timers: temporizadores
  alarm: alarma, despertador
  alarms: alarmas
  reminder: recordatorio
  reminders: recordatorios
  list: lista
  lists: listas
  shopping: compra, compras
  shopping list: lista de la compra, lista de compras, lista de compra, lista del supermercado, lista del súper
  to do list: lista de tareas, lista de tareas pendientes, lista de cosas por hacer
  item: elemento, artículo
  station: emisora
  maximum: máximo, a tope
  half: medio, media, mitad
  and a half: y medio, y media
  quarter: cuarto
  # Time
  time: hora
  time zone: zona horaria, huso horario
  time difference: diferencia horaria, diferencia de hora
  date: fecha
  second: segundo
  seconds: segundos
  minute: minuto
  minutes: minutos
  hours: horas
  day: día
  every day: todos los días
  days: días
  week: semana
  weeks: semanas
  month: mes
  months: meses
  year: año
  years: años
  today: hoy
  tomorrow: mañana
  the day after tomorrow: pasado mañana
  yesterday: ayer
  this morning: esta mañana
  every morning: cada mañana
  in the morning: de la mañana, por la mañana, en la mañana, para la mañana, de la madrugada
  morning: mañanas
  noon: mediodía
  at noon: al mediodía, a mediodía
  at midnight: a la medianoche
  afternoon: tarde
  in the afternoon: de la tarde, por la tarde, en la tarde
  night: noche, noches
  at night: de la noche, por la noche, en la noche
  tonight: esta noche
  midnight: medianoche
  later: más tarde
  earlier: más temprano
  soon: pronto, en un rato
  weekend: fin de semana
  weekends: fines de semana
  on weekdays: entre semana, días laborables
  next week: la semana que viene
  next monday: lunes que viene, lunes próximo
  next tuesday: martes que viene, martes próximo
  next wednesday: miércoles que viene, miércoles próximo
  next thursday: jueves que viene, jueves próximo
  next friday: viernes que viene, viernes próximo
  next saturday: sábado que viene, sábado próximo
  next sunday: domingo que viene, domingo próximo
  next month: el mes que viene
  next year: el año que viene
  daily: diario, diaria, a diario, diariamente
  saturday: sábados
  sunday: domingos
  christmas: navidad
  christmas eve: nochebuena
  new year's eve: nochevieja
  new year's day: año nuevo
  easter: pascua
  valentine's day: san valentín
  Beijing: pekín
  Geneva: ginebra
  # Weather
  weather: tiempo, clima
  forecast: pronóstico, previsión
  rain: lluvia, llover, llueve, lloverá, lloviendo
  snow: nieve, nevar, nieva, nevará, nevando
  umbrella: paraguas
  jacket: chaqueta, abrigo
  sunny: soleado
  sun: sol
  wind: viento
  hot: calor
  cold: frío
  outside: fuera, afuera
  sunrise: amanecer, amanece
  sunset: atardecer, anochece, puesta de sol
  # Sums and units
  divided by: dividido por, dividido entre, dividido
  times: multiplicado por, veces
  to the power of: elevado a, elevado a la
  square root: raíz cuadrada, raíz
  squared: al cuadrado
  sum: suma
  average: promedio
  double: doble
  million: millón, millones
  percent: por ciento, por 100, porciento
  degrees: grado, grados
  celsius: centígrados
  centimeters: centímetro, centímetros
  meters: metro, metros
  kilometers: kilómetro, kilómetros
  inches: pulgada, pulgadas
  feet: pie, pies
  miles: milla, millas
  grams: gramo, gramos
  kilograms: kilogramo, kilogramos
  ounces: onza, onzas
  pounds: libra, libras
  liters: litro, litros
  milliliters: mililitro, mililitros
  teaspoons: cucharadita, cucharaditas
  tablespoons: cucharada, cucharadas
  cups: taza, tazas
  gallons: galón, galones
  knots: nudos
