# The translations are model-written.
version: 1
patterns:
  "I added {items} to your {list} list.":
    de: "Ich habe {items} auf die Liste {list} gesetzt."
    fr: "J'ai ajouté {items} à la liste {list}."
    it: "Ho aggiunto {items} alla lista {list}."
    nl: "Ik heb {items} op de lijst {list} gezet."
  "I added {items} to your new {list} list.":
    de: "Ich habe {items} auf die neue Liste {list} gesetzt."
    fr: "J'ai ajouté {items} à la nouvelle liste {list}."
    it: "Ho aggiunto {items} alla nuova lista {list}."
    nl: "Ik heb {items} op de nieuwe lijst {list} gezet."
  "Your {list} list already has {items}.":
    de: "Die Liste {list} enthält schon {items}."
    fr: "La liste {list} contient déjà {items}."
    it: "La lista {list} contiene già {items}."
    nl: "De lijst {list} bevat al {items}."
  "I took {items} off your {list} list.":
    de: "Ich habe {items} von der Liste {list} gestrichen."
    fr: "J'ai retiré {items} de la liste {list}."
    it: "Ho tolto {items} dalla lista {list}."
    nl: "Ik heb {items} van de lijst {list} gehaald."
  "I didn't find {items} on your {list} list.":
    de: "Ich habe {items} nicht auf der Liste {list} gefunden."
    fr: "Je n'ai pas trouvé {items} dans la liste {list}."
    it: "Non ho trovato {items} nella lista {list}."
    nl: "Ik heb {items} niet op de lijst {list} gevonden."
  "Your {list} list has {items}. Say which to take off.":
    de: "Die Liste {list} enthält {items}. Bitte genauer sagen, was ich streichen soll."
    fr: "La liste {list} contient {items}. Précisez ce que je dois retirer."
    it: "La lista {list} contiene {items}. Dimmi che cosa togliere."
    nl: "De lijst {list} bevat {items}. Zeg wat eraf moet."
  "Your {list} list has {items}.":
    de: "Die Liste {list} enthält {items}."
    fr: "La liste {list} contient {items}."
    it: "La lista {list} contiene {items}."
    nl: "De lijst {list} bevat {items}."
  "Your {list} list is empty.":
    de: "Die Liste {list} ist leer."
    fr: "La liste {list} est vide."
    it: "La lista {list} è vuota."
    nl: "De lijst {list} is leeg."
  "I cleared your {list} list.":
    de: "Ich habe die Liste {list} geleert."
    fr: "J'ai vidé la liste {list}."
    it: "Ho svuotato la lista {list}."
    nl: "Ik heb de lijst {list} leeggemaakt."
  "I deleted your {list} list, and kept a copy.":
    de: "Ich habe die Liste {list} gelöscht und eine Kopie behalten."
    fr: "J'ai supprimé la liste {list}, et j'en ai gardé une copie."
    it: "Ho eliminato la lista {list} e ne ho tenuto una copia."
    nl: "Ik heb de lijst {list} verwijderd en een kopie bewaard."
  "I brought back your {list} list.":
    de: "Ich habe die Liste {list} wiederhergestellt."
    fr: "J'ai restauré la liste {list}."
    it: "Ho ripristinato la lista {list}."
    nl: "Ik heb de lijst {list} hersteld."
  "I have no copy of your {list} list.":
    de: "Ich habe keine Kopie der Liste {list}."
    fr: "Je n'ai pas de copie de la liste {list}."
    it: "Non ho una copia della lista {list}."
    nl: "Ik heb geen kopie van de lijst {list}."
  "Shall I take {items} off your {list} list?":
    de: "Soll ich {items} von der Liste {list} streichen?"
    fr: "Dois-je retirer {items} de la liste {list} ?"
    it: "Tolgo {items} dalla lista {list}?"
    nl: "Zal ik {items} van de lijst {list} halen?"
  "Do you mean your {list} list?":
    de: "Ist die Liste {list} gemeint?"
    fr: "Parlez-vous de la liste {list} ?"
    it: "Intendi la lista {list}?"
    nl: "Bedoel je de lijst {list}?"
  "Something went wrong, so {items} may be missing.":
    de: "Etwas ist schiefgegangen. Vielleicht fehlt noch: {items}."
    fr: "Un problème est survenu : il manque peut-être {items}."
    it: "Qualcosa è andato storto, quindi forse manca: {items}."
    nl: "Er ging iets mis. Misschien ontbreekt nog: {items}."
  "I couldn't open part of your {list} list, so I used the rest.":
    de: "Einen Teil der Liste {list} konnte ich nicht öffnen, daher habe ich den Rest genommen."
    fr: "Je n'ai pas pu ouvrir une partie de la liste {list}, j'ai donc utilisé le reste."
    it: "Non ho potuto aprire una parte della lista {list}, quindi ho usato il resto."
    nl: "Ik kon een deel van de lijst {list} niet openen, dus heb ik de rest gebruikt."
  "Sorry, Home Assistant can't reach that list.":
    de: "Home Assistant erreicht diese Liste leider nicht."
    fr: "Désolé, Home Assistant n'arrive pas à joindre cette liste."
    it: "Mi dispiace, Home Assistant non raggiunge quella lista."
    nl: "Sorry, Home Assistant kan die lijst niet bereiken."
  "Home Assistant doesn't show that change, so I don't know if it worked.":
    de: "Home Assistant zeigt die Änderung nicht, daher weiß ich nicht, ob es geklappt hat."
    fr: "Home Assistant ne montre pas ce changement, je ne sais donc pas si cela a marché."
    it: "Home Assistant non mostra la modifica, quindi non so se ha funzionato."
    nl: "Home Assistant toont die wijziging niet, dus ik weet niet of het gelukt is."
  "I started your {list} list.":
    de: "Ich habe die Liste {list} angelegt."
    fr: "J'ai créé la liste {list}."
    it: "Ho creato la lista {list}."
    nl: "Ik heb de lijst {list} gemaakt."
  "You already have a {list} list.":
    de: "Die Liste {list} gibt es schon."
    fr: "La liste {list} existe déjà."
    it: "La lista {list} esiste già."
    nl: "De lijst {list} bestaat al."
  "You have no {list} list.":
    de: "Es gibt keine Liste {list}."
    fr: "Il n'y a pas de liste {list}."
    it: "Non c'è una lista {list}."
    nl: "Er is geen lijst {list}."
  "You have no lists yet.":
    de: "Es gibt noch keine Listen."
    fr: "Il n'y a pas encore de liste."
    it: "Non ci sono ancora liste."
    nl: "Er zijn nog geen lijsten."
  "You only have your {list} list.":
    de: "Es gibt nur die Liste {list}."
    fr: "Il n'y a que la liste {list}."
    it: "C'è solo la lista {list}."
    nl: "Er is alleen de lijst {list}."
  "Your lists are {lists}.":
    de: "Es gibt die Listen {lists}."
    fr: "Vos listes sont {lists}."
    it: "Le tue liste sono {lists}."
    nl: "Je lijsten zijn {lists}."
  "Your lists are {lists}. Which one?":
    de: "Es gibt die Listen {lists}. Welche?"
    fr: "Vos listes sont {lists}. Laquelle ?"
    it: "Le tue liste sono {lists}. Quale?"
    nl: "Je lijsten zijn {lists}. Welke?"
  "Clear your {list} list, with {items}?":
    de: "Soll ich die Liste {list} mit {items} leeren?"
    fr: "Dois-je vider la liste {list}, avec {items} ?"
    it: "Svuoto la lista {list}, con {items}?"
    nl: "Zal ik de lijst {list} met {items} leegmaken?"
  "Delete your {list} list, with {items}?":
    de: "Soll ich die Liste {list} mit {items} löschen?"
    fr: "Dois-je supprimer la liste {list}, avec {items} ?"
    it: "Elimino la lista {list}, con {items}?"
    nl: "Zal ik de lijst {list} met {items} verwijderen?"
  "Delete your {list} list?":
    de: "Soll ich die Liste {list} löschen?"
    fr: "Dois-je supprimer la liste {list} ?"
    it: "Elimino la lista {list}?"
    nl: "Zal ik de lijst {list} verwijderen?"
  "What shall I add?":
    de: "Was soll ich hinzufügen?"
    fr: "Que dois-je ajouter ?"
    it: "Che cosa aggiungo?"
    nl: "Wat zal ik toevoegen?"
  "What shall I take off?":
    de: "Was soll ich streichen?"
    fr: "Que dois-je retirer ?"
    it: "Che cosa tolgo?"
    nl: "Wat zal ik eraf halen?"
  "What shall I call the list?":
    de: "Wie soll die Liste heißen?"
    fr: "Comment dois-je appeler la liste ?"
    it: "Come chiamo la lista?"
    nl: "Hoe moet de lijst heten?"
  "That name is too long for a list.":
    de: "Dieser Name ist zu lang für eine Liste."
    fr: "Ce nom est trop long pour une liste."
    it: "Quel nome è troppo lungo per una lista."
    nl: "Die naam is te lang voor een lijst."
  "one item":
    de: "einem Eintrag"
    fr: "un élément"
    it: "un elemento"
    nl: "één item"
  "{count} items":
    de: "{count} Einträgen"
    fr: "{count} éléments"
    it: "{count} elementi"
    nl: "{count} items"
  "{count} more":
    de: "{count} weitere"
    fr: "{count} autres"
    it: "altri {count}"
    nl: "nog {count}"
  "shopping":
    de: "Einkauf"
    fr: "de courses"
    it: "della spesa"
    nl: "boodschappen"
  "Is {items} one item or two?":
    de: "Ist {items} ein Eintrag oder zwei?"
    es: "¿{items} es un artículo o dos?"
    fr: "{items}, c'est un élément ou deux ?"
    it: "{items} è un elemento o due?"
    nl: "Is {items} één item of twee?"
