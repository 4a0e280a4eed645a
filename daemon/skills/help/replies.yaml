# The translations are model-written.
version: 1
patterns:
  "You can say {examples}.":
    de: "Möglich sind zum Beispiel {examples}."
    fr: "Vous pouvez dire {examples}."
    it: "Puoi dire {examples}."
    nl: "Je kunt zeggen: {examples}."
  "My skills are {skills}. For more, say: help with {skill}.":
    de: "Meine Themen sind {skills}. Mehr gibt es mit: Hilfe zum Thema {skill}."
    fr: "Mes domaines sont {skills}. Pour en savoir plus, dites : aide sur {skill}."
    it: "Posso aiutarti con {skills}. Per saperne di più, di': aiuto con {skill}."
    nl: "Ik kan helpen met {skills}. Zeg voor meer: hulp bij {skill}."
  "To see what I understand, run wakeful sentences.":
    de: "Der Befehl wakeful sentences zeigt, was ich verstehe."
    fr: "La commande wakeful sentences montre ce que je comprends."
    it: "Per vedere che cosa capisco, esegui wakeful sentences."
    nl: "De opdracht wakeful sentences laat zien wat ik begrijp."
  "I can't help with that.":
    de: "Dabei kann ich nicht helfen."
    fr: "Je ne peux pas aider pour cela."
    it: "Con questo non posso aiutarti."
    nl: "Daar kan ik niet mee helpen."
  alarms: {de: "Wecker", fr: "les alarmes", it: "le sveglie", nl: "wekkers"}
  basics: {de: "Allgemeines", fr: "les bases", it: "le basi", nl: "de basis"}
  calculator: {de: "Rechnen", fr: "le calcul", it: "i calcoli", nl: "rekenen"}
  clock: {de: "Uhrzeit", fr: "l'heure", it: "l'ora", nl: "de tijd"}
  interpreter: {de: "Dolmetschen", fr: "la traduction", it: "le traduzioni", nl: "vertalen"}
  lists: {de: "Listen", fr: "les listes", it: "le liste", nl: "lijsten"}
  media: {de: "Musik", fr: "la musique", it: "la musica", nl: "muziek"}
  reminders: {de: "Erinnerungen", fr: "les rappels", it: "i promemoria", nl: "herinneringen"}
  timers: {de: "Timer", fr: "les minuteurs", it: "i timer", nl: "timers"}
  volume: {de: "Lautstärke", fr: "le volume", it: "il volume", nl: "het volume"}
  weather: {de: "Wetter", fr: "la météo", it: "il meteo", nl: "het weer"}
  "pictures": {de: "Bilder", fr: "les images", it: "le immagini", nl: "camera's"}
  "chat": {de: "Gespräche", fr: "la conversation", it: "la conversazione", nl: "gesprekken"}
  delayed: {de: geplante Befehle, fr: les commandes programmées, es: las órdenes programadas, it: i comandi programmati, nl: geplande opdrachten}
