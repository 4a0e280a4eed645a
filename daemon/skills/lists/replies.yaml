# The German and French replies are model-written.
version: 1
patterns:
  "I added {items} to your {list} list.":
    {de: "Ich habe {items} auf die Liste {list} gesetzt.", fr: "J'ai ajouté {items} à la liste {list}."}
  "I added {items} to your new {list} list.":
    {de: "Ich habe {items} auf die neue Liste {list} gesetzt.", fr: "J'ai ajouté {items} à la nouvelle liste {list}."}
  "Your {list} list already has {items}.":
    {de: "Die Liste {list} enthält schon {items}.", fr: "La liste {list} contient déjà {items}."}
  "I took {items} off your {list} list.":
    {de: "Ich habe {items} von der Liste {list} gestrichen.", fr: "J'ai retiré {items} de la liste {list}."}
  "I didn't find {items} on your {list} list.":
    de: "Ich habe {items} nicht auf der Liste {list} gefunden."
    fr: "Je n'ai pas trouvé {items} dans la liste {list}."
  "Your {list} list has {items}. Say which to take off.":
    de: "Die Liste {list} enthält {items}. Bitte genauer sagen, was ich streichen soll."
    fr: "La liste {list} contient {items}. Précisez ce que je dois retirer."
  "Your {list} list has {items}.": {de: "Die Liste {list} enthält {items}.", fr: "La liste {list} contient {items}."}
  "Your {list} list is empty.": {de: "Die Liste {list} ist leer.", fr: "La liste {list} est vide."}
  "I cleared your {list} list.": {de: "Ich habe die Liste {list} geleert.", fr: "J'ai vidé la liste {list}."}
  "I deleted your {list} list, and kept a copy.":
    de: "Ich habe die Liste {list} gelöscht und eine Kopie behalten."
    fr: "J'ai supprimé la liste {list}, et j'en ai gardé une copie."
  "I brought back your {list} list.":
    de: "Ich habe die Liste {list} wiederhergestellt."
    fr: "J'ai restauré la liste {list}."
  "I have no copy of your {list} list.":
    de: "Ich habe keine Kopie der Liste {list}."
    fr: "Je n'ai pas de copie de la liste {list}."
  "Shall I take {items} off your {list} list?":
    de: "Soll ich {items} von der Liste {list} streichen?"
    fr: "Dois-je retirer {items} de la liste {list} ?"
  "Do you mean your {list} list?":
    de: "Ist die Liste {list} gemeint?"
    fr: "Parlez-vous de la liste {list} ?"
  "Something went wrong, so {items} may be missing.":
    de: "Etwas ist schiefgegangen. Vielleicht fehlt noch: {items}."
    fr: "Un problème est survenu : il manque peut-être {items}."
  "I couldn't open part of your {list} list, so I used the rest.":
    de: "Einen Teil der Liste {list} konnte ich nicht öffnen, daher habe ich den Rest genommen."
    fr: "Je n'ai pas pu ouvrir une partie de la liste {list}, j'ai donc utilisé le reste."
  "Sorry, Home Assistant can't reach that list.":
    de: "Home Assistant erreicht diese Liste leider nicht."
    fr: "Désolé, Home Assistant n'arrive pas à joindre cette liste."
  "Home Assistant doesn't show that change, so I don't know if it worked.":
    de: "Home Assistant zeigt die Änderung nicht, daher weiß ich nicht, ob es geklappt hat."
    fr: "Home Assistant ne montre pas ce changement, je ne sais donc pas si cela a marché."
  "I started your {list} list.": {de: "Ich habe die Liste {list} angelegt.", fr: "J'ai créé la liste {list}."}
  "You already have a {list} list.": {de: "Die Liste {list} gibt es schon.", fr: "La liste {list} existe déjà."}
  "You have no {list} list.": {de: "Es gibt keine Liste {list}.", fr: "Il n'y a pas de liste {list}."}
  "You have no lists yet.": {de: "Es gibt noch keine Listen.", fr: "Il n'y a pas encore de liste."}
  "You only have your {list} list.": {de: "Es gibt nur die Liste {list}.", fr: "Il n'y a que la liste {list}."}
  "Your lists are {lists}.": {de: "Es gibt die Listen {lists}.", fr: "Vos listes sont {lists}."}
  "Your lists are {lists}. Which one?":
    {de: "Es gibt die Listen {lists}. Welche?", fr: "Vos listes sont {lists}. Laquelle ?"}
  "Clear your {list} list, with {items}?":
    {de: "Soll ich die Liste {list} mit {items} leeren?", fr: "Dois-je vider la liste {list}, avec {items} ?"}
  "Delete your {list} list, with {items}?":
    {de: "Soll ich die Liste {list} mit {items} löschen?", fr: "Dois-je supprimer la liste {list}, avec {items} ?"}
  "Delete your {list} list?": {de: "Soll ich die Liste {list} löschen?", fr: "Dois-je supprimer la liste {list} ?"}
  "What shall I add?": {de: "Was soll ich hinzufügen?", fr: "Que dois-je ajouter ?"}
  "What shall I take off?": {de: "Was soll ich streichen?", fr: "Que dois-je retirer ?"}
  "What shall I call the list?": {de: "Wie soll die Liste heißen?", fr: "Comment dois-je appeler la liste ?"}
  "That name is too long for a list.":
    {de: "Dieser Name ist zu lang für eine Liste.", fr: "Ce nom est trop long pour une liste."}
  "one item": {de: "einem Eintrag", fr: "un élément"}
  "{count} items": {de: "{count} Einträgen", fr: "{count} éléments"}
  "{count} more": {de: "{count} weitere", fr: "{count} autres"}
  "shopping": {de: "Einkauf", fr: "de courses"}
