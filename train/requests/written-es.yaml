# Model-written Spanish requests, in the format of written.yaml. They teach where the slots are that MASSIVE does not mark.
courtesies: ["por favor {}", "{} por favor", "oye {}", "vale {}", "{} gracias"]
intents:
  StartTimer:
    - "(pon|ponme|inicia|crea|programa|puedes poner) (un temporizador|una cuenta atrás) [(para la|para el|llamado) <label:name>] (de|para|por) <length>"
    - "(temporizador [de] <length> [para [la|los] <label:name>]|avísame (en|dentro de) <length>|pon un temporizador|cuenta <length>)"
  CancelTimer: ["(cancela|borra|elimina|quita|para|apaga|detén) (<timer>|todos los temporizadores)"]
  PauseTimer: ["((pausa|suspende) <timer>|pon (en pausa <timer>|<timer> en pausa))"]
  ResumeTimer: ["(reanuda|continúa|sigue con) <timer>"]
  TimerStatus: ["(cuánto [tiempo] [le] (queda|falta) [al temporizador|en <timer>]|cómo va <timer>|cuándo suena <timer>|qué temporizadores hay)"]
  ExtendTimer: ["((añade|agrega|súmale) <length> [más] al temporizador|(alarga|amplía) <timer> <length>)"]
  ShortenTimer: ["((quita|quítale|resta) <length> (al|del) temporizador|(acorta|reduce) <timer> [en] <length>)"]
  ChangeTimer: ["(cambia|modifica) <timer> a <length>"]
  Snooze: ["(pospón la alarma [<length>]|déjame dormir <length> más|despiértame otra vez en <length>)"]
  SetReminder:
    - "(recuérdame|recuérdanos|puedes recordarme) [<when>] (<chore:task>|<topic:task>|que {fact:task})"
    - "(recuérdame (<chore:task>|<topic:task>|que {fact:task}) <when>|<when> recuérdame <chore:task>|avísame <when> (de|para) <chore:task>)"
    - "((crea|pon|añade) un recordatorio [<when>] (para|de) (<chore:task>|<topic:task>)|pon un recordatorio para <chore:task> <when>|recuérdame [<when>])"
  ReminderStatus: ["(qué recordatorios tengo [para mañana]|(lee|dime|muéstrame) mis recordatorios|cuándo es mi próximo recordatorio)"]
  CancelReminder: ["(cancela|borra|elimina|quita) (el recordatorio [(para|de) (<topic:task>|<chore:task>)]|mi recordatorio de mañana|todos mis recordatorios)"]
  AddToList:
    - "(añade|agrega|pon|apunta|anota|añadir|mete|puedes añadir) <items> (a|en) (la|mi|nuestra) <list>"
    - "((añade|apunta) (a|en) (la|mi) <list> <items>|añade <items>|necesitamos <items> en la <list>|añade <chore:item> a mi <list>)"
  RemoveFromList: ["(quita|borra|elimina|tacha|saca|quitar|puedes quitar) [el|la|los] <items> de (la|mi|nuestra) <list>"]
  ReadList: ["(qué (hay|tengo) en (la|mi) <list>|(lee|léeme|dime) (la|mi) <list>|hay {food} en la <list>|qué (hay|tengo) que comprar)"]
  ClearList: ["((vacía|borra|limpia|elimina) (la|mi) <list>|(quita|borra) todo de (la|mi) <list>)"]
  CreateList: ["(crea|haz|empieza|crear) una [nueva] (<list>|lista (llamada|para) {list_kind:list})"]
  Calculate: ["((cuánto (es|son|da)|calcula|cuál es el resultado de|dime cuánto es) <sum:expression>|<sum:expression> [cuánto es])"]
  ConvertUnits: ["((convierte|pasa|cuánto (es|son)) <conversion:expression>|(cuántos|cuántas) <units_in:expression>|<conversion:expression>)"]
  Spell: ["(cómo se (escribe|deletrea) [la palabra] {definition_word:word}|(deletrea|deletréame) [la palabra] {definition_word:word})"]
  DaysUntil: ["((cuántos días|cuántas semanas|cuánto [tiempo]) (faltan|falta|quedan) (para|hasta) (navidad|pascua|el viernes|el 3 de mayo|el fin de semana))"]
  Pause: ["(pon [<media>] en pausa|(pausa|para|detén|apaga|quita) <media>)"]
  Resume: ["(reanuda|continúa|sigue con|vuelve a poner) <media>"]
  Next: ["([pon la|pasa a la] siguiente (canción|pista)|siguiente tema|(salta|pasa) (esta canción|este tema)|pon otra canción)"]
  Previous: ["([pon la|vuelve a la] (canción|pista) anterior|tema anterior|pon la canción de antes)"]
  SetVolume: ["((pon|ajusta) el volumen (a|al|en) <number> [por ciento]|volumen [al] <number>|pon el volumen al máximo)"]
  Unmute: ["((activa|vuelve a poner|restablece|enciende) el sonido|(quita|desactiva) el silencio)"]
  Help: ["(qué (sabes|puedes) hacer|qué [te] puedo (decir|pedir|preguntar)|para qué sirves|en qué me puedes ayudar)"]
  other iot:
    - "((enciende|apaga|abre|cierra|inicia|para|baja|sube) {device} [{room}] [en <length>]|está {device} (encendida|abierta|cerrada))"
    - "((pon|ajusta) ({device}|la temperatura|el brillo) [{room}] (a|al) <number> [por ciento|grados]|qué temperatura (hace|hay) en (el salón|el dormitorio)|(arma|desarma) la alarma de casa|silencia el micrófono)"
  other remark:
    - "([ya] (he|ha|papá ha) (puesto la alarma|añadido {food} a la lista|borrado la lista|bajado la música|escuchado a {artist_name})|(la alarma|la música|el tiempo) fue (horrible|genial))"
    - "(sí|no|vale|gracias|hola|buenas noches|bueno|y luego|ven aquí|espera|{food}|<number>|<length>|me encanta {food}|por qué suena (la alarma|el temporizador)|(pide|compra|prepárame) {food})"
rules:
  number: "(4|15|80|2,5|350|1|veinte)"
  length: "((2|3|10|45|cinco) (minutos|minutos|segundos|horas)|media hora|una hora|un cuarto de hora)"
  when: "([mañana|esta noche|el viernes|todos los lunes|todos los días] a las (7|8 de la tarde|seis y media|18:30)|(en|dentro de) <length>|mañana [por la mañana]|el 3 de mayo)"
  label: "({dish}|{dish}|{food_type})"
  timer: "(el temporizador|mi temporizador|la cuenta atrás|el temporizador (de|de la|para los) <label:name>)"
  list: "(lista de {list_word:list}|lista de {list_word:list}|lista|lista {list_kind:list})"
  item: "({food}|{food}|{food_type}|{ingredient}|{definition_word})"
  items: "(<item:item>|<item:item>|<item:item> [<item:item>] y <item:item>)"
  chore: "({chore}|{chore}|(comprar|recoger) <item>|llamar a {person})"
  topic: "({topic}|(el|la|mi) {event_name})"
  media: "(la música|la canción|la reproducción|la radio|el podcast)"
  sum: "(<number> (más|menos|por|entre|dividido por|elevado a) <number>|el <number> por ciento de <number>|la raíz cuadrada de <number>|la mitad de <number>)"
  conversion: "<number> {unit} (en|a) {unit}"
  units_in: "{unit} (son|hay en|tiene) (un|<number>) {unit}"
values:
  dish: pasta, huevos, arroz, té, pizza, colada, horno, pan, bizcocho, patatas, sopa, deberes
  list_word: la compra, la compra, compras, tareas, regalos, cosas por hacer, invitados
  list_kind: ferretería, vacaciones, regalos, jardín, farmacia, libros
  food: >-
    leche, huevos, pan, limones, aceite de oliva, mantequilla, manzanas, dos cebollas, café, tomates, harina, azúcar,
    una botella de vino, pimientos rojos, pilas, papel higiénico, pasta de dientes, comida para el gato, bolsas de basura
  chore: >-
    sacar la basura, llamar a mamá, regar las plantas, pagar el alquiler, tomar las pastillas, recoger a los niños,
    apagar el horno, pasear al perro, mover el coche, ir a correos, enviar el informe
  topic: la cita con el dentista, mi cita, la reunión, la colada, el cumpleaños de papá, el paquete, lo de la basura
  fact: viene el fontanero, tengo que echar gasolina, tenemos invitados, llame a mi hermana, saque el bizcocho del horno
  unit: tazas, cucharadas, onzas, gramos, kilos, libras, millas, kilómetros, pies, pulgadas, metros, litros, fahrenheit
  room: de la cocina, en el dormitorio, del salón, del pasillo, del baño
  device: la luz, la lámpara, el ventilador, la calefacción, la puerta, las persianas, la tele, el horno, la aspiradora
