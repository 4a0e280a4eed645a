# The German and French replies are model-written.
version: 1
patterns:
  "Reminder set for {timing}: {task}.":
    de: "Ich erinnere {timing} daran: {task}."
    fr: "Je vous le rappellerai {timing} : {task}."
  "{task} at {timing}": {de: "{task} {timing}", fr: "{task} {timing}"}
  "Reminder: {task}.": {de: "Erinnerung: {task}.", fr: "Rappel : {task}."}
  "What should I remind you of?": {de: "Woran soll ich erinnern?", fr: "Que dois-je vous rappeler ?"}
  "You missed a reminder at {moment}: {task}.":
    de: "Die Erinnerung {moment} wurde verpasst: {task}."
    fr: "Vous avez manqué un rappel {moment} : {task}."
  "You have no reminders.": {de: "Es gibt keine Erinnerungen.", fr: "Il n'y a aucun rappel."}
  "There is no such reminder.": {de: "Diese Erinnerung gibt es nicht.", fr: "Ce rappel n'existe pas."}
  "You have one reminder: {entry}.": {de: "Es gibt eine Erinnerung: {entry}.", fr: "Il y a un rappel : {entry}."}
  "You have {count} reminders: {entries}.":
    de: "Es gibt {count} Erinnerungen: {entries}."
    fr: "Il y a {count} rappels : {entries}."
  "Your reminders are {entries}. Which one?": {de: "Es gibt {entries}. Welche?", fr: "Il y a {entries}. Lequel ?"}
  "Cancelled the reminder: {entry}.":
    de: "Diese Erinnerung ist gelöscht: {entry}."
    fr: "J'ai annulé ce rappel : {entry}."
  "Cancelled {count} reminders.": {de: "{count} Erinnerungen sind gelöscht.", fr: "J'ai annulé {count} rappels."}
  "There are already {count} reminders. Cancel one first.":
    de: "Es gibt schon {count} Erinnerungen. Bitte zuerst eine löschen."
    fr: "Il y a déjà {count} rappels. Annulez-en un d'abord."
  "set reminder": {de: "Erinnerung anlegen", fr: "créer un rappel"}
  "cancel reminder": {de: "Erinnerung löschen", fr: "annuler le rappel"}
  "reminder status": {de: "die Erinnerungen nennen", fr: "donner les rappels"}
