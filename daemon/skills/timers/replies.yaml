# The German and French replies are model-written.
version: 1
patterns:
  # German titles have no article, which would change with the case.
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
  start timer: {de: Timer stellen, fr: lancer un minuteur}
  cancel timer: {de: Timer löschen, fr: annuler le minuteur}
  pause timer: {de: Timer anhalten, fr: mettre le minuteur en pause}
  resume timer: {de: Timer fortsetzen, fr: relancer le minuteur}
  timer status: {de: Restzeit sagen, fr: donner le temps restant}
  "{count} timers set for {length}.":
    de: "{count} Timer auf {length} gestellt."
    fr: "{count} minuteurs réglés sur {length}."
  "Added {step}. That leaves {length}.":
    de: "Um {step} verlängert. Er läuft noch {length}."
    fr: "J'ai ajouté {step}. Il reste {length}."
  "Took off {step}. That leaves {length}.":
    de: "Um {step} verkürzt. Er läuft noch {length}."
    fr: "J'ai retiré {step}. Il reste {length}."
  "The {timer} has only {length} left.":
    de: "Der {timer} läuft nur noch {length}."
    fr: "Il ne reste que {length} sur le {timer}."
  "A timer can run for a week at most. Set a reminder instead.":
    de: "Ein Timer läuft höchstens eine Woche. Bitte eine Erinnerung anlegen."
    fr: "Un minuteur dure une semaine au plus. Créez plutôt un rappel."
  "extend timer": {de: "Timer verlängern", fr: "prolonger le minuteur"}
  "shorten timer": {de: "Timer verkürzen", fr: "raccourcir le minuteur"}
  "change timer": {de: "Timer ändern", fr: "modifier le minuteur"}
