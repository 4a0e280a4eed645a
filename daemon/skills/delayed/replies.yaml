# The translations are model-written.
version: 1
patterns:
  "In {length}: {command}.":
    de: "In {length}: {command}."
    fr: "Dans {length} : {command}."
    es: "En {length}: {command}."
    it: "Tra {length}: {command}."
    nl: "Over {length}: {command}."
  "{command} in {length}":
    de: "{command} in {length}"
    fr: "{command} dans {length}"
    es: "{command} en {length}"
    it: "{command} tra {length}"
    nl: "{command} over {length}"
  "Too many commands are waiting. Cancel one first.":
    de: "Es warten zu viele Befehle. Bitte erst einen löschen."
    fr: "Trop de commandes sont en attente. Annulez-en une d'abord."
    es: "Hay demasiadas órdenes pendientes. Cancela una primero."
    it: "Ci sono troppi comandi in attesa. Annullane prima uno."
    nl: "Er wachten te veel opdrachten. Annuleer er eerst een."
  "It is too late for this, so I left it: {command}.":
    de: "Dafür ist es zu spät, deshalb habe ich es gelassen: {command}."
    fr: "Il est trop tard, donc je ne l'ai pas fait : {command}."
    es: "Es demasiado tarde, así que no lo he hecho: {command}."
    it: "È troppo tardi, quindi non l'ho fatto: {command}."
    nl: "Het is te laat, dus ik heb het niet gedaan: {command}."
  "No command is waiting.":
    de: "Es wartet kein Befehl."
    fr: "Aucune commande n'est en attente."
    es: "No hay ninguna orden pendiente."
    it: "Non c'è nessun comando in attesa."
    nl: "Er wacht geen opdracht."
  "the timer": {de: "der Timer", fr: "le minuteur", es: "el temporizador", it: "il timer", nl: "de timer"}
  "I have {commands}. Which one?":
    de: "Es warten: {commands}. Was davon?"
    fr: "En attente : {commands}. Lequel ?"
    es: "Pendientes: {commands}. ¿Cuál?"
    it: "In attesa: {commands}. Quale?"
    nl: "Er wachten: {commands}. Welke?"
  "Cancelled: {commands}.":
    de: "Gelöscht: {commands}."
    fr: "Annulé : {commands}."
    es: "Cancelado: {commands}."
    it: "Annullato: {commands}."
    nl: "Geannuleerd: {commands}."
  "I didn't understand that. Shall I cancel this: {commands}?":
    de: "Das habe ich nicht verstanden. Soll ich das löschen: {commands}?"
    fr: "Je n'ai pas compris. Dois-je annuler ceci : {commands} ?"
    es: "No lo he entendido. ¿Cancelo esto: {commands}?"
    it: "Non ho capito. Devo annullare questo: {commands}?"
    nl: "Dat heb ik niet begrepen. Zal ik dit annuleren: {commands}?"
