# These phrases are model-written.
version: 1
phrases:
  the: "der | die | das | den | dem | ein[e|en|em|er] | mein[e|en|em|er]"
  abilities: >-
    was (kannst du|können Sie) <so> [machen|tun] | was du <so> kannst | was (kann|darf|soll) (ich|man) [dich|dir|zu
    dir|Sie] <so> (fragen|sagen) | was ich [dich|dir] <so> (fragen|sagen) kann | was verstehst du <so> | was kann
    (ich|man) <so> mit dir machen | (wobei|womit|wie) kannst du [mir|uns] <so> helfen | (welche|was für) <kinds> (hast
    du|kennst du|verstehst du|kannst du|gibt es) | was sind deine <kinds> | wie (benutze|bediene) ich dich | wie
    funktionierst du | (gib|nenn[e]) mir (ein Beispiel|[ein paar] Beispiele)
  so: "[denn] [eigentlich] [sonst] [noch] [so] [alles]"
  kinds: "Befehle | Funktionen | Fähigkeiten | Themen | Kommandos"
  help: "[ich brauche] Hilfe | hilf (mir|uns) | [mir|uns] helfen"
  about: "zum Thema | zu[m|r] | bei[m] | mit | für | über"
  help_with: "Hilfe (zum Thema|zu) {text:topic}"
  how: >-
    wie ((benutze|nutze|stelle|erstelle|setze|starte|lösche|ändere|spiele)
    ich|(benutzt|nutzt|stellt|erstellt|startet|löscht|ändert|spielt) man)
  works: "funktionier(t|en)"
  also: "und [was ist] [mit|zum Thema|zu[m|r]|bei[m]] | was ist mit"
  topic:
    - {"[<the>] (Wecker[n]|Alarm[e|en])": {topic: alarms}}
    - {"[<the>] (Allgemeines)": {topic: basics}}
    - {"[<the>] (Rechnen|Rechner|Taschenrechner|Umrechnen|Mathe)": {topic: calculator}}
    - {"[<the>] (Uhrzeit|Uhr|Datum)": {topic: clock}}
    - {"[<the>] (Dolmetschen|Dolmetscher|Übersetzen|Übersetzung[en])": {topic: interpreter}}
    - {"[<the>] (Kalender|Termine)": {topic: calendar}}
    - {"[<the>] (Spiele[n]|Würfel[n])": {topic: games}}
    - {"[<the>] (Hausaufgaben)": {topic: homework}}
    - {"[<the>] (Küche|Kochen|Backen)": {topic: kitchen}}
    - {"[<the>] (Stoppuhr)": {topic: stopwatch}}
    - {"[<the>] (Liste[n]|Einkaufsliste[n])": {topic: lists}}
    - {"[<the>] (Musik|Radio|Medien)": {topic: media}}
    - {"[<the>] (Rauschen|Einschlafgeräusche)": {topic: noise}}
    - {"[<the>] (Sprechtempo)": {topic: pace}}
    - {"[<the>] (Ruhe|nicht stören)": {topic: quiet}}
    - {"[<the>] (Erinnerung[en])": {topic: reminders}}
    - {"[<the>] (Routine[n])": {topic: routines}}
    - {"[<the>] (Timer[n])": {topic: timers}}
    - {"[<the>] (Rückgängig [machen]|Korrekturen)": {topic: undo}}
    - {"[<the>] (Lautstärke)": {topic: volume}}
    - {"[<the>] (Wetter)": {topic: weather}}
    - {"[<the>] (Bilder[n]|Kamera[s])": {topic: pictures}}
    - {"[<the>] (Gespräch[e|en]|Chat)": {topic: chat}}
    - {"[<the>] ((geplante[n]|verzögerte[n]) Befehle[n])": {topic: delayed}}
    - "[<the>] {skill_names:topic}"
  how_does: "wie"
