# The German and French replies are model-written.
version: 1
patterns:
  "Alarm set for {timing}.": {de: "Der Wecker klingelt {timing}.", fr: "Le réveil sonnera {timing}."}
  "Alarm set for {timing}, called {name}.":
    de: "Der Wecker {name} klingelt {timing}."
    fr: "Le réveil {name} sonnera {timing}."
  "{timing} called {name}": {de: "{timing} mit dem Namen {name}", fr: "{timing} nommé {name}"}
  "It is {time}. This is your alarm.":
    de: "Es ist {time} Uhr. Der Wecker klingelt."
    fr: "Il est {time}. Votre réveil sonne."
  "It is {time}. Alarm: {name}.": {de: "Es ist {time} Uhr. Wecker: {name}.", fr: "Il est {time}. Réveil : {name}."}
  "You missed the alarm for {entry}.":
    de: "Der Wecker {entry} wurde verpasst."
    fr: "Vous avez manqué le réveil prévu {entry}."
  "You have no alarms.": {de: "Es ist kein Wecker gestellt.", fr: "Il n'y a aucun réveil."}
  "There is no such alarm.": {de: "Diesen Wecker gibt es nicht.", fr: "Ce réveil n'existe pas."}
  "You have an alarm for {entry}.": {de: "Ein Wecker klingelt {entry}.", fr: "Un réveil sonnera {entry}."}
  "You have {count} alarms: {entries}.":
    de: "Es gibt {count} Wecker: {entries}."
    fr: "Il y a {count} réveils : {entries}."
  "You have alarms for {entries}. Which one?":
    de: "Es gibt Wecker {entries}. Welchen?"
    fr: "Il y a des réveils {entries}. Lequel ?"
  "Cancelled the alarm for {entry}.":
    de: "Der Wecker {entry} ist gelöscht."
    fr: "J'ai annulé le réveil prévu {entry}."
  "Cancelled {count} alarms.": {de: "{count} Wecker sind gelöscht.", fr: "J'ai annulé {count} réveils."}
  "There are already {count} alarms. Cancel one first.":
    de: "Es gibt schon {count} Wecker. Bitte zuerst einen löschen."
    fr: "Il y a déjà {count} réveils. Annulez-en un d'abord."
  "set alarm": {de: "Wecker stellen", fr: "régler un réveil"}
  "cancel alarm": {de: "Wecker löschen", fr: "annuler le réveil"}
  "alarm status": {de: "die Wecker nennen", fr: "donner les réveils"}
