# Every built-in reply, by its English pattern. A language that is missing here is translated by a model.
# `language.wording` in the config overrules any of them.
version: 1
patterns:
  "It is {time}.": {de: "Es ist {time} Uhr.", fr: "Il est {time}."}
  "Today is {date}.": {de: "Heute ist {date}.", fr: "Nous sommes le {date}."}
  "Volume {level} percent.": {de: "Lautstärke {level} Prozent.", fr: "Volume à {level} pour cent."}
  "I haven't said anything yet.": {de: "Ich habe noch nichts gesagt.", fr: "Je n'ai encore rien dit."}
  "Okay.": {de: "In Ordnung.", fr: "D'accord."}
  "Okay, I won't.": {de: "In Ordnung, ich lasse es.", fr: "D'accord, je ne le fais pas."}

  # Timers. German titles have no article, which would change with the case.
  "{name} timer": {de: "Timer {name}", fr: "minuteur {name}"}
  "timer for {length}": {de: "Timer für {length}", fr: "minuteur de {length}"}
  "the {timer}": {de: "{timer}", fr: "le {timer}"}
  "Timer set for {length}.": {de: "Timer auf {length} gestellt.", fr: "Minuteur réglé sur {length}."}
  "The {name} timer is set for {length}.":
    {de: "Der Timer {name} ist auf {length} gestellt.", fr: "Le minuteur {name} est réglé sur {length}."}
  "Your {timer} is done.": {de: "Der {timer} ist abgelaufen.", fr: "Votre {timer} est terminé."}
  "The {timer} has {length} left.": {de: "Der {timer} läuft noch {length}.", fr: "Il reste {length} sur le {timer}."}
  "The {timer} is paused with {length} left.":
    {de: "Der {timer} ist angehalten und hat noch {length}.", fr: "Le {timer} est en pause, et il reste {length}."}
  "Cancelled the {timer}.": {de: "Der {timer} ist gelöscht.", fr: "J'ai annulé le {timer}."}
  "Cancelled {count} timers.": {de: "{count} Timer sind gelöscht.", fr: "J'ai annulé {count} minuteurs."}
  "Paused {timers}.": {de: "{timers} angehalten.", fr: "J'ai mis en pause {timers}."}
  "Resumed {timers}.": {de: "{timers} fortgesetzt.", fr: "J'ai relancé {timers}."}
  "Timer stopped.": {de: "Timer gestoppt.", fr: "Minuteur arrêté."}
  "There is {timers}. Which one?": {de: "Es gibt {timers}. Welchen?", fr: "Il y a {timers}. Lequel ?"}
  "There is no such timer.": {de: "Diesen Timer gibt es nicht.", fr: "Ce minuteur n'existe pas."}
  "There are no timers.": {de: "Es läuft kein Timer.", fr: "Il n'y a aucun minuteur."}
  "No timer is paused.": {de: "Kein Timer ist angehalten.", fr: "Aucun minuteur n'est en pause."}
  "A timer needs a length of time.": {de: "Ein Timer braucht eine Dauer.", fr: "Il faut une durée pour un minuteur."}
  "There are already {count} timers. Cancel one first.":
    {de: "Es gibt schon {count} Timer. Bitte zuerst einen löschen.", fr: "Il y a déjà {count} minuteurs. Annulez-en un d'abord."}

  # Questions
  "For how long?": {de: "Für wie lange?", fr: "Pour combien de temps ?"}
  "Which one?": {de: "Was genau?", fr: "Lequel ?"}
  "How many degrees?": {de: "Wie viel Grad?", fr: "Combien de degrés ?"}
  "Did you mean: {command}?": {de: "War das gemeint: {command}?", fr: "Vouliez-vous dire : {command} ?"}
  "Did you say {first} or {second}?": {de: "War es {first} oder {second}?", fr: "Avez-vous dit {first} ou {second} ?"}
  "{command}: are you sure?": {de: "{command}: wirklich?", fr: "{command} : vous confirmez ?"}
  "Shall I pass that on?": {de: "Soll ich das weitergeben?", fr: "Dois-je transmettre la demande ?"}

  # Outcomes
  "Done.": {de: "Erledigt.", fr: "C'est fait."}
  "Sorry, I didn't understand that.": {de: "Das habe ich leider nicht verstanden.", fr: "Désolé, je n'ai pas compris."}
  "Sorry, I didn't get how long.":
    {de: "Die Dauer habe ich leider nicht verstanden.", fr: "Désolé, je n'ai pas compris la durée."}
  "I didn't hear a yes, so I did nothing.":
    {de: "Ich habe kein Ja gehört und deshalb nichts getan.", fr: "Je n'ai pas entendu de oui, donc je n'ai rien fait."}
  "I didn't hear which, so I did nothing.":
    de: "Ich habe nicht verstanden, welches von beiden, und deshalb nichts getan."
    fr: "Je n'ai pas compris lequel des deux, donc je n'ai rien fait."
  "I understood {intent}, but no action is set up for it.":
    de: "Ich habe „{intent}“ verstanden, aber dafür ist keine Aktion eingerichtet."
    fr: "J'ai compris « {intent} », mais aucune action n'est configurée pour cela."
  "Sorry, that didn't work.": {de: "Das hat leider nicht geklappt.", fr: "Désolé, cela n'a pas fonctionné."}
  "Sorry, that took too long, and I don't know if it worked.":
    de: "Das hat leider zu lange gedauert, und ich weiß nicht, ob es geklappt hat."
    fr: "Désolé, cela a pris trop de temps, et je ne sais pas si cela a fonctionné."
  "That's done, but I couldn't read the answer.":
    {de: "Erledigt, aber ich konnte die Antwort nicht lesen.", fr: "C'est fait, mais je n'ai pas pu lire la réponse."}
  "Sorry, I can't translate into that language.":
    {de: "In diese Sprache kann ich leider nicht übersetzen.", fr: "Désolé, je ne sais pas traduire dans cette langue."}
  "Sorry, I can't translate that.": {de: "Das kann ich leider nicht übersetzen.", fr: "Désolé, je ne sais pas traduire cela."}
  "I'm downloading that language. Ask me again in a few minutes.":
    de: "Ich lade diese Sprache herunter. Bitte in ein paar Minuten noch einmal fragen."
    fr: "Je télécharge cette langue. Redemandez-moi dans quelques minutes."
  "Sorry, Home Assistant refused that.": {de: "Home Assistant hat das abgelehnt.", fr: "Désolé, Home Assistant a refusé."}
  "Sorry, I can't reach Home Assistant.":
    {de: "Ich erreiche Home Assistant leider nicht.", fr: "Désolé, je n'arrive pas à joindre Home Assistant."}
  "Home Assistant is restarting. Try again in a moment.":
    de: "Home Assistant startet neu. Bitte gleich noch einmal versuchen."
    fr: "Home Assistant redémarre. Réessayez dans un instant."
  "Sorry, Home Assistant doesn't accept my token.":
    {de: "Home Assistant nimmt mein Token leider nicht an.", fr: "Désolé, Home Assistant n'accepte pas mon jeton."}
  "Home Assistant didn't answer, so I don't know if that worked.":
    de: "Home Assistant hat nicht geantwortet, daher weiß ich nicht, ob es geklappt hat."
    fr: "Home Assistant n'a pas répondu, donc je ne sais pas si cela a fonctionné."
  "I couldn't read Home Assistant's answer.":
    {de: "Ich konnte die Antwort von Home Assistant nicht lesen.", fr: "Je n'ai pas pu lire la réponse de Home Assistant."}

  # For a missing slot. A model translates the question for any other.
  "What area?": {de: "Welcher Bereich?", fr: "Quelle zone ?"}
  "What brightness?": {de: "Wie hell?", fr: "Quelle luminosité ?"}
  "What color?": {de: "Welche Farbe?", fr: "Quelle couleur ?"}
  "What device?": {de: "Welches Gerät?", fr: "Quel appareil ?"}
  "What door?": {de: "Welche Tür?", fr: "Quelle porte ?"}
  "What floor?": {de: "Welche Etage?", fr: "Quel étage ?"}
  "What item?": {de: "Welcher Eintrag?", fr: "Quel article ?"}
  "What room?": {de: "Welcher Raum?", fr: "Quelle pièce ?"}
  "What scene?": {de: "Welche Szene?", fr: "Quelle scène ?"}
  "What volume?": {de: "Wie laut?", fr: "Quel volume ?"}
  "Sorry, I don't know that {slot}.": {de: "Das kenne ich leider nicht.", fr: "Désolé, je ne connais pas cela."}

  # Intents' names, as a question or a refusal says them. A model does poorly on so few words.
  turn on: {de: einschalten, fr: allumer}
  turn off: {de: ausschalten, fr: éteindre}
  switch on: {de: einschalten, fr: allumer}
  switch off: {de: ausschalten, fr: éteindre}
  lock: {de: abschließen, fr: verrouiller}
  unlock: {de: aufschließen, fr: déverrouiller}
  open: {de: öffnen, fr: ouvrir}
  close: {de: schließen, fr: fermer}
  activate: {de: aktivieren, fr: activer}
  pause: {de: anhalten, fr: mettre en pause}
  resume: {de: fortsetzen, fr: reprendre}
  get time: {de: die Uhrzeit sagen, fr: donner l'heure}
  get date: {de: das Datum sagen, fr: donner la date}
  start timer: {de: Timer stellen, fr: lancer un minuteur}
  cancel timer: {de: Timer löschen, fr: annuler le minuteur}
  pause timer: {de: Timer anhalten, fr: mettre le minuteur en pause}
  resume timer: {de: Timer fortsetzen, fr: relancer le minuteur}
  timer status: {de: Restzeit sagen, fr: donner le temps restant}
  set volume: {de: Lautstärke einstellen, fr: régler le volume}
  volume up: {de: lauter, fr: monter le volume}
  volume down: {de: leiser, fr: baisser le volume}
  repeat: {de: wiederholen, fr: répéter}
  stop: {de: stoppen, fr: arrêter}
  nevermind: {de: abbrechen, fr: laisser tomber}
