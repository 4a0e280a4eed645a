# The translations are model-written.
version: 1
patterns:
  "Reminder set for {timing}: {task}.":
    de: "Ich erinnere {timing} daran: {task}."
    fr: "Je vous le rappellerai {timing} : {task}."
    it: "Te lo ricorderò {timing}: {task}."
    nl: "Ik herinner je er {timing} aan: {task}."
  "{task} at {timing}": {de: "{task} {timing}", fr: "{task} {timing}", it: "{task} {timing}", nl: "{task} {timing}"}
  "Reminder: {task}.":
    de: "Erinnerung: {task}."
    fr: "Rappel : {task}."
    it: "Promemoria: {task}."
    nl: "Herinnering: {task}."
  "What should I remind you of?":
    de: "Woran soll ich erinnern?"
    fr: "Que dois-je vous rappeler ?"
    it: "Che cosa devo ricordarti?"
    nl: "Waaraan moet ik je herinneren?"
  "You missed a reminder at {moment}: {task}.":
    de: "Die Erinnerung {moment} wurde verpasst: {task}."
    fr: "Vous avez manqué un rappel {moment} : {task}."
    it: "Hai perso un promemoria {moment}: {task}."
    nl: "Je hebt {moment} een herinnering gemist: {task}."
  "You have no reminders.":
    de: "Es gibt keine Erinnerungen."
    fr: "Il n'y a aucun rappel."
    it: "Non hai promemoria."
    nl: "Je hebt geen herinneringen."
  "There is no such reminder.":
    de: "Diese Erinnerung gibt es nicht."
    fr: "Ce rappel n'existe pas."
    it: "Questo promemoria non esiste."
    nl: "Die herinnering bestaat niet."
  "You have one reminder: {entry}.":
    de: "Es gibt eine Erinnerung: {entry}."
    fr: "Il y a un rappel : {entry}."
    it: "Hai un promemoria: {entry}."
    nl: "Je hebt één herinnering: {entry}."
  "You have {count} reminders: {entries}.":
    de: "Es gibt {count} Erinnerungen: {entries}."
    fr: "Il y a {count} rappels : {entries}."
    it: "Hai {count} promemoria: {entries}."
    nl: "Je hebt {count} herinneringen: {entries}."
  "Your reminders are {entries}. Which one?":
    de: "Es gibt {entries}. Welche?"
    fr: "Il y a {entries}. Lequel ?"
    it: "I tuoi promemoria sono {entries}. Quale?"
    nl: "Je herinneringen zijn {entries}. Welke?"
  "Cancelled the reminder: {entry}.":
    de: "Diese Erinnerung ist gelöscht: {entry}."
    fr: "J'ai annulé ce rappel : {entry}."
    it: "Ho cancellato il promemoria: {entry}."
    nl: "Deze herinnering is verwijderd: {entry}."
  "Cancelled {count} reminders.":
    de: "{count} Erinnerungen sind gelöscht."
    fr: "J'ai annulé {count} rappels."
    it: "Ho cancellato {count} promemoria."
    nl: "Er zijn {count} herinneringen verwijderd."
  "There are already {count} reminders. Cancel one first.":
    de: "Es gibt schon {count} Erinnerungen. Bitte zuerst eine löschen."
    fr: "Il y a déjà {count} rappels. Annulez-en un d'abord."
    it: "Ci sono già {count} promemoria. Prima cancellane uno."
    nl: "Er zijn al {count} herinneringen. Verwijder er eerst een."
  "set reminder":
    de: "Erinnerung anlegen"
    fr: "créer un rappel"
    it: "creare un promemoria"
    nl: "een herinnering maken"
  "cancel reminder":
    de: "Erinnerung löschen"
    fr: "annuler le rappel"
    it: "cancellare il promemoria"
    nl: "de herinnering verwijderen"
  "reminder status":
    de: "die Erinnerungen nennen"
    fr: "donner les rappels"
    it: "elencare i promemoria"
    nl: "de herinneringen noemen"
  "Your next reminder is: {entry}.":
    de: "Die nächste Erinnerung ist: {entry}."
    fr: "Le prochain rappel est : {entry}."
    es: "El próximo recordatorio es: {entry}."
    it: "Il prossimo promemoria è: {entry}."
    nl: "De volgende herinnering is: {entry}."
