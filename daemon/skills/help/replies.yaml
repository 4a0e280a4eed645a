# The German and French replies are model-written.
version: 1
patterns:
  "You can say {examples}.": {de: "Möglich sind zum Beispiel {examples}.", fr: "Vous pouvez dire {examples}."}
  "My skills are {skills}. For more, say: help with {skill}.":
    de: "Meine Themen sind {skills}. Mehr gibt es mit: Hilfe zum Thema {skill}."
    fr: "Mes domaines sont {skills}. Pour en savoir plus, dites : aide sur {skill}."
  "To see what I understand, run wakeful sentences.":
    {de: "Der Befehl wakeful sentences zeigt, was ich verstehe.", fr: "La commande wakeful sentences montre ce que je comprends."}
  "I can't help with that.": {de: "Dabei kann ich nicht helfen.", fr: "Je ne peux pas aider pour cela."}
  alarms: {de: Wecker, fr: les alarmes}
  basics: {de: Allgemeines, fr: les bases}
  calculator: {de: Rechnen, fr: le calcul}
  clock: {de: Uhrzeit, fr: l'heure}
  interpreter: {de: Dolmetschen, fr: la traduction}
  lists: {de: Listen, fr: les listes}
  media: {de: Musik, fr: la musique}
  reminders: {de: Erinnerungen, fr: les rappels}
  timers: {de: Timer, fr: les minuteurs}
  volume: {de: Lautstärke, fr: le volume}
  weather: {de: Wetter, fr: la météo}
  "pictures": {de: "Bilder", fr: "les images"}
  "chat": {de: "Gespräche", fr: "la conversation"}
