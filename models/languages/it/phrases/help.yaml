# These phrases are model-written.
version: 1
phrases:
  the: "il | lo | la | i | gli | le | l' | un | una | uno"
  abilities: >-
    <what> (sai|puoi|sa|può|riesci a|sei in grado di) fare | <what> [ti|le] posso
    (chiedere|dire|chiederti|dirti|domandare) | <what> capisci | a [che] cosa servi | a che servi | di cosa sei capace
    | (come|in [che] cosa) [mi|ci] puoi aiutar(e|mi|ci) | quali sono (le tue|i tuoi) <kinds> | (quali|che) <kinds>
    (hai|conosci|capisci|ci sono) | come (funzioni|ti uso) | (fammi|dammi) (un|qualche) esempio
  what: "[che] cosa | che [altro|cose] | [che] cos'altro | quello che"
  kinds: "funzioni | funzionalità | capacità | abilità | comandi"
  help: "[ho bisogno di|mi serve] aiuto | aiuta(mi|ci) | aiutarmi | mi aiuti"
  about: "con | per | su[l|lla|lle|i|gli|ll'] | col | coi | riguardo a"
  help_with: "aiuto (con|su) [<the>] {text:topic}"
  how: >-
    come (uso|imposto|metto|creo|annullo|cambio|si (usa[no]|imposta[no]|mette|crea[no]|cambia)|[posso|faccio a[d]|si
    fa a[d]] (usare|impostare|mettere|creare|annullare|cambiare))
  works: "funziona[no]"
  also: "e [con|per|su[l|lla|lle|i]]"
  topic:
    - {"[<the>] (svegli(a|e)|allarm(e|i))": {topic: alarms}}
    - {"[<the>] (basi)": {topic: basics}}
    - {"[<the>] (calcol(o|i)|calcolatrice|conversioni)": {topic: calculator}}
    - {"[<the>] (ora|orario|orologio|data)": {topic: clock}}
    - {"[<the>] (traduzion(e|i)|traduttore|interprete)": {topic: interpreter}}
    - {"[<the>] (calendario|agenda)": {topic: calendar}}
    - {"[<the>] (giochi|dadi)": {topic: games}}
    - {"[<the>] (compiti)": {topic: homework}}
    - {"[<the>] (cucina)": {topic: kitchen}}
    - {"[<the>] (cronometro)": {topic: stopwatch}}
    - {"[<the>] (list(a|e) [della spesa])": {topic: lists}}
    - {"[<the>] (musica|radio)": {topic: media}}
    - {"[<the>] (rumore bianco)": {topic: noise}}
    - {"[<the>] (velocità)": {topic: pace}}
    - {"[<the>] (quiete|non disturbare)": {topic: quiet}}
    - {"[<the>] (promemoria)": {topic: reminders}}
    - {"[<the>] (routine)": {topic: routines}}
    - {"[<the>] (timer)": {topic: timers}}
    - {"[<the>] (annullamento|correzioni)": {topic: undo}}
    - {"[<the>] (volume)": {topic: volume}}
    - {"[<the>] (meteo|tempo)": {topic: weather}}
    - {"[<the>] (immagini|telecamer(a|e))": {topic: pictures}}
    - {"[<the>] (conversazione|chat)": {topic: chat}}
    - {"[<the>] (comandi programmati)": {topic: delayed}}
    - "[<the>] {skill_names:topic}"
  how_does: "come"
