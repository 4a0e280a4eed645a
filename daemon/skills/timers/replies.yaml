# The translations are model-written.
version: 1
patterns:
  # German titles have no article, which would change with the case.
  "{name} timer": {de: "Timer {name}", fr: "minuteur {name}"}
  "timer for {length}": {de: "Timer für {length}", fr: "minuteur de {length}"}
  "the {timer}": {de: "{timer}", fr: "le {timer}"}
  "Timer set for {length}.": {de: "Timer auf {length} gestellt.", fr: "Minuteur réglé sur {length}."}
  "The {name} timer is set for {length}.":
    de: "Der Timer {name} ist auf {length} gestellt."
    fr: "Le minuteur {name} est réglé sur {length}."
    it: "Il timer {name} è impostato per {length}."
    nl: "De timer {name} staat op {length}."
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
  "No timer is paused.":
    de: "Kein Timer ist angehalten."
    fr: "Aucun minuteur n'est en pause."
    it: "Nessun timer è in pausa."
    nl: "Er is geen timer gepauzeerd."
  "A timer needs a length of time.":
    de: "Ein Timer braucht eine Dauer."
    fr: "Il faut une durée pour un minuteur."
    it: "Un timer ha bisogno di una durata."
    nl: "Een timer heeft een tijdsduur nodig."
  "There are already {count} timers. Cancel one first.":
    de: "Es gibt schon {count} Timer. Bitte zuerst einen löschen."
    fr: "Il y a déjà {count} minuteurs. Annulez-en un d'abord."
    it: "Ci sono già {count} timer. Annullane prima uno."
    nl: "Er zijn al {count} timers. Annuleer er eerst een."
  start timer: {de: "Timer stellen", fr: "lancer un minuteur", it: "avviare un timer", nl: "een timer zetten"}
  cancel timer: {de: "Timer löschen", fr: "annuler le minuteur", it: "annullare il timer", nl: "de timer annuleren"}
  pause timer: {de: "Timer anhalten", fr: "mettre le minuteur en pause", it: "mettere in pausa il timer", nl: "de timer pauzeren"}
  resume timer: {de: "Timer fortsetzen", fr: "relancer le minuteur", it: "far ripartire il timer", nl: "de timer hervatten"}
  timer status:
    de: "Restzeit sagen"
    fr: "donner le temps restant"
    it: "dire il tempo rimasto"
    nl: "de resterende tijd zeggen"
  "{count} timers set for {length}.":
    de: "{count} Timer auf {length} gestellt."
    fr: "{count} minuteurs réglés sur {length}."
    it: "Ho impostato {count} timer di {length}."
    nl: "Ik heb {count} timers van {length} gezet."
  "Added {step}. That leaves {length}.":
    de: "Um {step} verlängert. Er läuft noch {length}."
    fr: "J'ai ajouté {step}. Il reste {length}."
    it: "Ho aggiunto {step}. Tempo rimasto: {length}."
    nl: "Verlengd met {step}. Nog {length} te gaan."
  "Took off {step}. That leaves {length}.":
    de: "Um {step} verkürzt. Er läuft noch {length}."
    fr: "J'ai retiré {step}. Il reste {length}."
    it: "Ho tolto {step}. Tempo rimasto: {length}."
    nl: "Ingekort met {step}. Nog {length} te gaan."
  "The {timer} has only {length} left.":
    de: "Der {timer} läuft nur noch {length}."
    fr: "Il ne reste que {length} sur le {timer}."
    it: "Il tempo rimasto sul {timer} è solo di {length}."
    nl: "De {timer} loopt nog maar {length}."
  "A timer can run for a week at most. Set a reminder instead.":
    de: "Ein Timer läuft höchstens eine Woche. Bitte eine Erinnerung anlegen."
    fr: "Un minuteur dure une semaine au plus. Créez plutôt un rappel."
    it: "Un timer può durare al massimo una settimana. Imposta un promemoria."
    nl: "Een timer loopt hoogstens een week. Stel liever een herinnering in."
  "extend timer": {de: "Timer verlängern", fr: "prolonger le minuteur", it: "prolungare il timer", nl: "de timer verlengen"}
  "shorten timer": {de: "Timer verkürzen", fr: "raccourcir le minuteur", it: "accorciare il timer", nl: "de timer inkorten"}
  "change timer": {de: "Timer ändern", fr: "modifier le minuteur", it: "modificare il timer", nl: "de timer wijzigen"}
