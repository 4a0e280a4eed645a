# These phrases are model-written.
version: 1
phrases:
  the: "el | la | los | las | lo | un | una | mi[s]"
  abilities: >-
    [lo] qué [más|[otras|tipo de] cosas] (sabes|puedes|sabe|puede) hacer | qué [más|cosas] [te|le] puedo
    (preguntar|pedir|decir)[te|le] | qué [cosas] entiendes | para qué sirves | de qué eres capaz | (en qué|con
    qué|cómo) [me|nos] puedes ayudar[me|nos] | cuáles son tus <kinds> | qué <kinds> (tienes|entiendes|conoces|hay) |
    cómo (funcionas|te uso) | dame (un ejemplo|[unos|algunos] ejemplos)
  kinds: "funciones | habilidades | comandos | órdenes | capacidades"
  help: "[necesito] ayuda | ayúda(me|nos) | ayudarme | me ayudas"
  about: "con | sobre | para | acerca (de|del)"
  help_with: "ayuda (con|sobre) [<the>] {text:topic}"
  how: >-
    cómo (uso|pongo|creo|hago|cancelo|cambio|programo|se (usa[n]|pone[n]|crea[n]|hace[n]|cambia[n])|[puedo]
    (usar|poner|crear|cancelar|cambiar|programar))
  works: "funciona[n]"
  also: "y [con|sobre|para|qué hay de] | qué hay de"
  topic:
    - {"[<the>] (alarma[s]|despertador)": {topic: alarms}}
    - {"[<the>] (básico)": {topic: basics}}
    - {"[<the>] (cálculo[s]|calculadora|cuentas|conversiones)": {topic: calculator}}
    - {"[<the>] (hora|reloj|fecha)": {topic: clock}}
    - {"[<the>] (traducción|traducciones|traductor|intérprete)": {topic: interpreter}}
    - {"[<the>] (calendario|agenda)": {topic: calendar}}
    - {"[<the>] (juegos|dados)": {topic: games}}
    - {"[<the>] (deberes|tareas)": {topic: homework}}
    - {"[<the>] (cocina)": {topic: kitchen}}
    - {"[<the>] (cronómetro)": {topic: stopwatch}}
    - {"[<the>] (lista[s] [de la compra])": {topic: lists}}
    - {"[<the>] (música|radio)": {topic: media}}
    - {"[<the>] (ruido blanco)": {topic: noise}}
    - {"[<the>] (ritmo)": {topic: pace}}
    - {"[<the>] (tranquilidad|no molestar)": {topic: quiet}}
    - {"[<the>] (recordatorio[s])": {topic: reminders}}
    - {"[<the>] (rutina[s])": {topic: routines}}
    - {"[<the>] (temporizador[es])": {topic: timers}}
    - {"[<the>] (deshacer|correcciones)": {topic: undo}}
    - {"[<the>] (volumen)": {topic: volume}}
    - {"[<the>] (tiempo|clima)": {topic: weather}}
    - {"[<the>] (imágenes|cámara[s])": {topic: pictures}}
    - {"[<the>] (conversación|chat)": {topic: chat}}
    - {"[<the>] (órdenes programadas)": {topic: delayed}}
    - "[<the>] {skill_names:topic}"
  how_does: "cómo"
