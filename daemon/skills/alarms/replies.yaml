# The translations are model-written.
version: 1
patterns:
  "Alarm set for {timing}.":
    de: "Der Wecker klingelt {timing}."
    fr: "Le réveil sonnera {timing}."
    it: "La sveglia suonerà {timing}."
    nl: "De wekker gaat {timing}."
  "Alarm set for {timing}, called {name}.":
    de: "Der Wecker {name} klingelt {timing}."
    fr: "Le réveil {name} sonnera {timing}."
    it: "La sveglia {name} suonerà {timing}."
    nl: "De wekker {name} gaat {timing}."
  "{timing} called {name}":
    de: "{timing} mit dem Namen {name}"
    fr: "{timing} nommé {name}"
    it: "{timing}, con il nome {name}"
    nl: "{timing} met de naam {name}"
  "It is {time}. This is your alarm.":
    de: "Es ist {time} Uhr. Der Wecker klingelt."
    fr: "Il est {time}. Votre réveil sonne."
    it: "Sono le {time}. È la tua sveglia."
    nl: "Het is {time}. Dit is je wekker."
  "It is {time}. Alarm: {name}.":
    de: "Es ist {time} Uhr. Wecker: {name}."
    fr: "Il est {time}. Réveil : {name}."
    it: "Sono le {time}. Sveglia: {name}."
    nl: "Het is {time}. Wekker: {name}."
  "You missed the alarm for {entry}.":
    de: "Der Wecker {entry} wurde verpasst."
    fr: "Vous avez manqué le réveil prévu {entry}."
    it: "Hai perso la sveglia prevista {entry}."
    nl: "Je hebt de wekker gemist: {entry}."
  "You have no alarms.":
    de: "Es ist kein Wecker gestellt."
    fr: "Il n'y a aucun réveil."
    it: "Non hai sveglie."
    nl: "Je hebt geen wekkers."
  "There is no such alarm.":
    de: "Diesen Wecker gibt es nicht."
    fr: "Ce réveil n'existe pas."
    it: "Questa sveglia non esiste."
    nl: "Die wekker bestaat niet."
  "You have an alarm for {entry}.":
    de: "Ein Wecker klingelt {entry}."
    fr: "Un réveil sonnera {entry}."
    it: "Hai una sveglia {entry}."
    nl: "Je hebt een wekker: {entry}."
  "You have {count} alarms: {entries}.":
    de: "Es gibt {count} Wecker: {entries}."
    fr: "Il y a {count} réveils : {entries}."
    it: "Hai {count} sveglie: {entries}."
    nl: "Je hebt {count} wekkers: {entries}."
  "You have alarms for {entries}. Which one?":
    de: "Es gibt Wecker {entries}. Welchen?"
    fr: "Il y a des réveils {entries}. Lequel ?"
    it: "Hai sveglie {entries}. Quale?"
    nl: "Je hebt deze wekkers: {entries}. Welke?"
  "Cancelled the alarm for {entry}.":
    de: "Der Wecker {entry} ist gelöscht."
    fr: "J'ai annulé le réveil prévu {entry}."
    it: "Ho cancellato la sveglia prevista {entry}."
    nl: "Deze wekker is verwijderd: {entry}."
  "Cancelled {count} alarms.":
    de: "{count} Wecker sind gelöscht."
    fr: "J'ai annulé {count} réveils."
    it: "Ho cancellato {count} sveglie."
    nl: "Er zijn {count} wekkers verwijderd."
  "There are already {count} alarms. Cancel one first.":
    de: "Es gibt schon {count} Wecker. Bitte zuerst einen löschen."
    fr: "Il y a déjà {count} réveils. Annulez-en un d'abord."
    it: "Ci sono già {count} sveglie. Prima cancellane una."
    nl: "Er zijn al {count} wekkers. Verwijder er eerst een."
  "set alarm": {de: "Wecker stellen", fr: "régler un réveil", it: "impostare una sveglia", nl: "een wekker zetten"}
  "cancel alarm":
    de: "Wecker löschen"
    fr: "annuler le réveil"
    it: "cancellare la sveglia"
    nl: "de wekker verwijderen"
  "alarm status":
    de: "die Wecker nennen"
    fr: "donner les réveils"
    it: "elencare le sveglie"
    nl: "de wekkers noemen"
  "Your next alarm is at {entry}.":
    de: "Der nächste Wecker klingelt {entry}."
    fr: "Le prochain réveil sonnera {entry}."
    es: "La próxima alarma sonará {entry}."
    it: "La prossima sveglia suonerà {entry}."
    nl: "De volgende wekker gaat {entry}."
