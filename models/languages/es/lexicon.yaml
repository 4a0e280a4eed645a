# Spanish. It is model-written. en/lexicon.yaml explains each key and the marks.
openings: >-
  por favor, porfa, oye, oiga, hola, hey, ok, vale, bueno, pues, venga, anda, a ver, y, luego, entonces, ahora, perdona, disculpa,
  (/me/nos) (puedes/podrías/puede/podría), podemos, te importaría, te importa, (haz/hazme) el favor de, (quiero/necesito/quisiera) que,
  me gustaría que, (es/sería) posible, vamos a, hay que, intenta, acuérdate de, no (olvides/te olvides de)
wishes: quiero, queremos, quisiera, querría, (me/nos) gustaría, necesito, necesitamos, me apetece
assurances: (asegúrate/asegúrese) de que
inquiries: >-
  dime, dígame, dinos, decirme, (/me) (puedes/podrías/puede/podría) decir, me dices, muéstrame, enséñame, indícame, sabes, sabe,
  (quiero/quisiera/necesito/me gustaría) saber, me pregunto, comprueba, comprobar, verifica, mira si, averigua
closings: por favor, porfa, gracias, muchas gracias, para (mí/nosotros), por mí, vale, ok, anda, quieres, si puedes, si es posible
polite_words: favor, porfa, puedes, podrías, puede, podría, podemos, importaría, importa, posible
courtesies: por favor, porfa, gracias, para mí
addresses: amigo, amiga, tío, tía, colega, cariño, querido, querida, jefe, alexa, siri, olly, google
corrections: no, perdón, perdona, uy, espera, digo, (quiero/quería) decir, mejor, o mejor, mejor dicho, más bien, en realidad
withdrawals: >-
  no, para, espera, cancela, cancela eso, cancélalo, olvídalo, déjalo, no importa, da igual, mejor no, (ahora/todavía/aún) no,
  no lo hagas, no hace falta, (es/era) broma
hedges: >-
  dice, dijo, dije, dicho, pidió, escribió, grita, broma, imagina, supón, prueba, va, voy, podría, debería, ya, mismo, quizá, quizás, error,
  orden, frase, palabra, ejemplo

joints: y luego, y después, y también, y, luego, porque
additions: y, luego, después, también

question_words: qué, que, cuál(/es), cómo, cuánt(o/a/os/as), quién(/es), cuándo, dónde, por qué
auxiliaries: >-
  es, son, está, están, estoy, estamos, soy, era, fue, estaba, estaban, será, estará, he, has, ha, hemos, han, hay, hace, tengo, tiene,
  tenemos, va, puedo, debo, debería, sigue
subjects: yo, nosotros, nosotras, tú, usted, él, ella, ellos, ellas, alguien
first_person: yo, nosotros, nosotras, estoy, tengo, voy
recipients: me, nos
articles: el, la, los, las, un, una, unos, unas, mi, mis, nuestr(o/a/os/as)
indefinite_articles: un, una
pointers: este, esta, estos, estas, ese, esa
copulas: es, son, está, están, era, estaba, esté, estén, quede
finite_verbs: es, son, está, están, estoy, hay, hace, tengo, tiene, puedo
statement_openings: yo, hace, hay, está, estoy, tengo, es
open_ends: a, de, y, el, la, un, una, para, por, que, mi
infinitive_markers: ""
how_to: cómo (se/puedo/hago/enciendo/apago/abro/cierro/pongo)
asking_state: cómo (está/va), qué tal
remainders: queda, quedan, falta, faltan
pronouns: eso, esto, (enciénde/apága/ábre/ciérra/prénde/bloquéa/desbloquéa/súbe/bája)(lo/la/los/las)
negations: no, ni, nunca, jamás, nada, ningún, ningun(o/a), tampoco, sin, evit(a/ar/e), (deja/deje) de
conditions: >-
  si, cuando, en cuanto, en caso de, a menos que, hasta, después, tras, antes, mientras, excepto, salvo, menos (el/la/los/las), pero, sino,
  solo, sólo, solamente
harmless_idioms: >-
  no puedo, o no, no (olvides/olvidar/olvide), no te olvides, no se me olvide, no (dejes que olvide/me dejes olvidar), ya no necesito,
  si es posible, si puedes, (pon/reproduce) (solo/sólo),
  (solo/sólo) (pon/reproduce), canción de antes, no es (así/verdad/cierto)
doubts: dijo, dije, dice, dicho, escribió, broma, imagina, supón, supongamos, yo mismo, yo misma, quizá, quizás, tal vez, ayer
asking_about: por qué, quién, cuándo, era, fue, estaba, he, has, ha, debo, debería
other_people: él, ella, ellos, ellas, alguien
times: >-
  mañana, ayer, anoche, tarde, pronto, noche, mediodía, medianoche, madrugada, amanecer, atardecer, anochecer, fin de semana, cada, diario,
  diariamente, lunes, martes, miércoles, jueves, viernes, sábado(/s), domingo(/s)
occasions: >-
  (en/durante) * (cumpleaños/aniversario/vacaciones),
  (el/la) (día/víspera/semana) (de la/de/del/antes/después) *,
  la (mañana/tarde/noche) (del/de la/de mi/de su) *

levels: a, al, hasta
offsets: dentro de, por
time_prepositions: las, la
purposes: para, de, por, durante
quoting: que, diciendo
destinations: a, al, en
loose_particles: también
after_particles: ""
completives: ""
causatives: deja

fillers: >-
  el, la, los, las, lo, un, una, unos, unas, algo de, mi, mis, nuestr(o/a/os/as), tu, tus, su, este, esta, estos, estas, esto, ese, esa, eso,
  todos, todas, toda, de, del, a, al, en, para, por, durante, me, mí, nos, te, se, le, por favor, porfa, ahora, ahora mismo, ya,
  inmediatamente, enseguida, rápido, otra vez, de nuevo, actual, actualmente, en este momento, y, también, nivel, un poco, un poquito,
  un momento, un rato, aquí
question_fillers: >-
  qué, que, cuál(/es), cómo, cuánt(o/a/os/as), qué tal, es, son, está, están, estamos, he, ha, hay, hace, tengo, tiene, tenemos, yo, hoy,
  todavía, aún, sigue(/n), o, si, marca, dice, exact(o/a), exactamente, dejado, dejé, alguien, algún, alguna
idle_words: por esta noche
light_verbs: >-
  pon(/er/ga/gas/me/erme/e/es), haz, hacer, ajust(a/ar/e/es), establec(e/er), configur(a/ar/e), program(a/ar/e), fij(a/ar/e),
  cambi(a/ar/e/es), modific(a/ar), cre(a/ar), deja, dejar, dame, dale, puest(o/a)~
handling_verbs: tira, empuja, echa
moving_verbs: ""
changes: >-
  sub(e/ir/a), súbele, baj(a/ar/e), bájale, aument(a/ar/e), disminu(ye/ir), reduc(e/ir), atenúa, atenuar, más, menos,
  más (alto/fuerte/bajo/flojo/caliente/frío/claro/oscuro), otros, otras
idioms: ""
alterations: cambi(a/ar/e), modific(a/ar), ajust(a/ar/e), mueve
resultatives: ""

actions:
  "on": >-
    enciend(e/es/a/as), encender(/me/lo/la), enciénde(me/lo/la/los/las), prend(e/er/a/as), conect(a/ar), en marcha,
    (encendid/prendid)(o/a/os/as)~ | activ(a/ar/e/es), inici(a/ar), arranca, pon(/er/ga)
  "off": >-
    apag(a/as/ar/ue/ues), apagar(me/lo/la), apága(me/lo/la/los/las), desconect(a/ar), desactiv(a/ar/e/es), cort(a/ar),
    apagad(o/a/os/as)~ | quit(a/ar)
  start: inici(a/ar/e), empieza, empezar, comienza, comenzar, arranc(a/ar) | activ(a/ar), en marcha
  activate: activ(a/ar/e/es), ejecut(a/ar/e), lanza | inici(a/ar), enciende, pon(/er/ga)
  cancel: cancel(a/ar/e), anul(a/ar/e) | para^, parar, detén, detener, borr(a/ar), elimin(a/ar), quit(a/ar), apag(a/ar)
  stop: para^, parar, pare, detén, detener, detente, detenga, basta, termin(a/ar) | apag(a/ar), cancel(a/ar)
  pause: paus(a/ar/e), en pausa, suspend(e/er) | para^, parar, detén
  resume: reanud(a/ar/e), continúa, continuar, continúe, sigue^, seguir | reproduc(e/ir)
  play: reproduc(e/ir), reproduzca, toca, tocar, escuchar, oír | pon(/er/ga/me)
  next: siguiente, próxim(o/a), salt(a/ar), pasa de
  previous: anterior, previ(o/a), últim(o/a), atrás
  lock: >-
    bloque(a/ar/e/es), bloquéa(lo/la), (cierra/cerrar/cierre) * con llave, (echa/echar) (la llave/el cerrojo), bloquead(o/a/os/as)~,
    cerrad(o/a) con llave~ | estado
  unlock: desbloque(a/ar/e/es), desbloquéa(lo/la), (quita/quitar) el cerrojo, desbloquead(o/a/os/as)~ | estado
  open: abr(e/es/ir/a/as), ábre(me/lo/la/los/las), abiert(o/a/os/as)~ | sub(e/ir/a), levant(a/ar), estado
  close: cierr(a/as/e/es), cerrar, ciérra(me/lo/la/los/las), cerrad(o/a/os/as)~ | baj(a/ar/e), estado
  add: añad(e/ir/a), agreg(a/ar/ue), inclu(ye/ir) | pon(/er/ga), apunt(a/ar), anot(a/ar), escrib(e/ir), mete
  remove: quit(a/ar/e), borr(a/ar/e), elimin(a/ar/e), tach(a/ar), saca | vacía, vaciar, limpia
  up: sub(e/ir/a/as), súbe(le/lo/la), aument(a/ar/e), más, arriba | más (alto/fuerte/caliente/claro)
  down: baj(a/ar/e/es), bája(le/lo/la), disminu(ye/ir), reduc(e/ir), menos, abajo | más (bajo/flojo/frío/oscuro)
  mute: silenci(a/ar/e/o)
  unmute: quita el silencio
  arm: arm(a/ar/e) | activ(a/ar), conect(a/ar)
  disarm: desarm(a/ar/e) | desactiv(a/ar), desconect(a/ar)
  repeat: repite, repetir, repita, repítelo
  nevermind: olvídalo, déjalo, no importa, da igual, no gracias, nada
  send: envía, enviar, mand(a/ar), mensaje
  call: llam(a/ar/e)
  find: busc(a/ar), encuentra, localiz(a/ar)
things:
  light: luz, luces, lámpara, bombilla, foco | iluminación
  tv: tele, televisión, televisor, tv
  music: música, reproducción | canción, tema, pista
  track: canción, tema, pista | música
  timer: temporizador, cuenta atrás, cronómetro
  time: hora
  date: fecha | día
  weather: tiempo, clima, pronóstico, previsión | llueve, nieva
  temperature: temperatura | calefacción, termostato, calor, frío, grados
  humidity: humedad | húmedo
  brightness: brillo, luminosidad | atenúa, atenuar, intensidad, sub(e/ir), baj(a/ar)
  volume: volumen | sonido
  color: color | tono
  speed: velocidad
  outdoor: fuera, afuera, exterior
  indoor: dentro, adentro, interior
  shopping: compra, compras, supermercado, súper
  status: estado | queda(/n), falta(/n), cuánto tiempo
  set: ajust(a/ar/e), establec(e/er), configur(a/ar), fij(a/ar), cambi(a/ar/e), (puest/ajustad/programad)(o/a)~
  make: haz, hacer
  dim: atenúa, atenuar, oscurece | más oscuro, baj(a/ar/e)
  brighten: aclar(a/ar) | más claro, sub(e/ir/a)
  warmer: más (caliente/calor)
  cooler: más (frío/fresco)
  all: todos, todas
  door: puerta, puertas
  everything: todo | puertas, cerraduras, casa
  gate: portón, verja
  garage: garaje
  window: ventana
  blind: persiana
  shade: estor(/es)
  curtain: cortina
  shutter: contraventana
  awning: toldo
  fan: ventilador(/es)
  thermostat: termostato, calefacción | temperatura
  heater: calefactor, radiador, estufa
  camera: cámara
  vacuum: aspirador(/a), aspir(a/ar)
  security: seguridad
  white: blanc(o/a)
  red: roj(o/a)
  orange: naranja
  yellow: amarill(o/a)
  green: verde
  blue: azul(/es)
  purple: morad(o/a), violeta
  pink: rosa
  show: muestra, mostrar
  scene: escena, modo, ambiente, rutina, script

rewritten:
  30 minutos: media hora
  15 minutos: un cuarto de hora
  45 minutos: tres cuartos de hora
  90 minutos: (/una/1) hora y media
  30 segundos: medio minuto
  porciento: por ciento, por cien
halves: y medio, y media
decimal_points: coma, punto
not_numbers: ""
named_levels:
  "50": mitad, la mitad
  "100": tope, máximo
  "1": mínimo
units:
  second: segundos, segundo, seg
  minute: minutos, minuto, min
  hour: horas, hora
  percent: porciento, %
  degree: grados, grado, °

opposite_words: >-
  enciende apaga, encender apagar, prende apaga, abre cierra, abrir cerrar, bloquea desbloquea, bloquear desbloquear,
  activa desactiva, activar desactivar, sube baja, subir bajar, aumenta disminuye, más menos, inicia detén,
  siguiente anterior, abierta cerrada, abierto cerrado, arriba abajo, interior exterior, conecta desconecta
hesitations: eh, em, mmm
lead_ins: y, vale, oye, bueno
interjections: >-
  ey, anda, oye, mira, venga, vale, bueno, pues, ah, ay, uy, a ver, porfa, rápido, creo, digamos, por cierto, perdona
ring_words: detente, posponer
large_units: horas, pies, libras, dólar(/es), euro(/s)
first_of_two: (/el/lo) primero, (/la) primera
second_of_two: (/el/lo) (segundo/último), (/la) (segunda/última)
around_answers: dije, he, dicho, el, la, los, las, lo, por, favor

endings: es, s
not_endings: ""
doubled: ""
plurals: s
traits: inner negation
