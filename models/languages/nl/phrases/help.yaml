# These phrases are model-written.
version: 1
phrases:
  the: "de | het | een | mijn"
  abilities: >-
    wat (kun|kan|kunt) (je|jij|u) <so> [doen] | wat (je|jij|u) <so> (kunt|kan) [doen] | wat kan ik [aan|tegen]
    [je|jou|u] <so> (vragen|zeggen) | wat (begrijp|versta|snap) (je|jij) <so> | wat kan ik <so> met (je|jou) [doen] |
    (waarmee|waarbij|hoe) (kun|kan) (je|jij) [me|mij|ons] <so> helpen | waar (kun|kan) (je|jij) [me|mij|ons] <so>
    (mee|bij) helpen | (welke|wat voor) <kinds> (heb je|ken je|begrijp je|zijn er) | wat zijn (je|jouw) <kinds> | hoe
    (werk (je|jij)|gebruik ik (je|jou)) | geef [me|mij] [eens] (een voorbeeld|[een paar|wat] voorbeelden)
  so: "[eigenlijk] [nog] [meer] [zoal|allemaal]"
  kinds: "functies | opdrachten | commando's | vaardigheden | mogelijkheden"
  help: "hulp | help [me|mij|ons] | (me|mij|ons) helpen | ik heb hulp nodig"
  about: "bij | met | over | voor"
  help_with: "hulp (bij|met|over) [<the>] {text:topic}"
  how: "hoe (gebruik|zet|maak|start|annuleer|verander|speel) (ik|je)"
  works: "werk(t|en)"
  also: "en [bij|met|over|voor] | [en] hoe zit het met"
  topic:
    - {"[<the>] (wekker[s]|alarm[en])": {topic: alarms}}
    - {"[<the>] (basis)": {topic: basics}}
    - {"[<the>] (rekenen|rekenmachine|sommen|omrekenen)": {topic: calculator}}
    - {"[<the>] (tijd|klok|datum)": {topic: clock}}
    - {"[<the>] (vertalen|vertaling[en]|tolk)": {topic: interpreter}}
    - {"[<the>] (agenda|kalender)": {topic: calendar}}
    - {"[<the>] (spelletjes|dobbelstenen)": {topic: games}}
    - {"[<the>] (huiswerk)": {topic: homework}}
    - {"[<the>] (keuken|koken)": {topic: kitchen}}
    - {"[<the>] (stopwatch)": {topic: stopwatch}}
    - {"[<the>] (lijst[en|je|jes]|boodschappenlijst[je])": {topic: lists}}
    - {"[<the>] (muziek|radio)": {topic: media}}
    - {"[<the>] ([witte] ruis)": {topic: noise}}
    - {"[<the>] (spreektempo)": {topic: pace}}
    - {"[<the>] (rust|niet storen)": {topic: quiet}}
    - {"[<the>] (herinnering[en])": {topic: reminders}}
    - {"[<the>] (routine[s])": {topic: routines}}
    - {"[<the>] (timer[s])": {topic: timers}}
    - {"[<the>] (ongedaan maken|correcties)": {topic: undo}}
    - {"[<the>] (volume)": {topic: volume}}
    - {"[<the>] (weer|weerbericht)": {topic: weather}}
    - {"[<the>] (beelden|camera['s])": {topic: pictures}}
    - {"[<the>] (gesprek[ken]|chat)": {topic: chat}}
    - {"[<the>] (geplande opdrachten)": {topic: delayed}}
    - "[<the>] {skill_names:topic}"
  how_does: "hoe"
