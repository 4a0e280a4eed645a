# The translations are model-written.
version: 1
patterns:
  "It is {time}.": {de: "Es ist {time} Uhr.", fr: "Il est {time}."}
  "Today is {date}.": {de: "Heute ist {date}.", fr: "Nous sommes le {date}."}
  "get time": {de: "die Uhrzeit sagen", fr: "donner l'heure", it: "dire l'ora", nl: "de tijd zeggen"}
  "get date": {de: "das Datum sagen", fr: "donner la date", it: "dire la data", nl: "de datum zeggen"}
  "It is {time} in {place}.":
    de: "In {place} ist es {time} Uhr."
    fr: "{place} : il est {time}."
    it: "{place}: sono le {time}."
    nl: "In {place} is het {time}."
  "It is {time} on {date} in {place}.":
    de: "In {place} ist {date}, {time} Uhr."
    fr: "{place} : il est {time}, le {date}."
    it: "{place}: sono le {time} di {date}."
    nl: "In {place} is het {date}, {time}."
  "It is {date} in {place}.":
    de: "In {place} ist {date}."
    fr: "{place} : nous sommes le {date}."
    it: "{place}: è {date}."
    nl: "In {place} is het {date}."
  "It will be {time}.":
    de: "Dann ist es {time} Uhr."
    fr: "Il sera {time}."
    it: "Saranno le {time}."
    nl: "Dan is het {time}."
  "It is {year}.":
    de: "Wir haben das Jahr {year}."
    fr: "Nous sommes en {year}."
    it: "Siamo nel {year}."
    nl: "Het is {year}."
  "It is week {number}.":
    de: "Wir haben Woche {number}."
    fr: "Nous sommes en semaine {number}."
    it: "Siamo nella settimana {number}."
    nl: "Het is week {number}."
  "in {place}": {de: "in {place}", fr: "heure de {place}", it: "ora di {place}", nl: "in {place}"}
  "here": {de: "hier", fr: "ici", it: "qui", nl: "hier"}
  "us": {de: "hier", fr: "ici", it: "noi", nl: "hier"}
  "{time} {where} is {other_time} {other_where}.":
    de: "{time} Uhr {where} ist {other_time} Uhr {other_where}."
    fr: "{time} {where}, c'est {other_time} {other_where}."
    it: "Le {time} {where} sono le {other_time} {other_where}."
    nl: "{time} {where} is {other_time} {other_where}."
  "{time} {where} is {other_time} {other_where}, on the next day.":
    de: "{time} Uhr {where} ist {other_time} Uhr {other_where}, am Tag danach."
    fr: "{time} {where}, c'est {other_time} {other_where}, le lendemain."
    it: "Le {time} {where} sono le {other_time} {other_where}, del giorno dopo."
    nl: "{time} {where} is {other_time} {other_where}, de dag erna."
  "{time} {where} is {other_time} {other_where}, on the day before.":
    de: "{time} Uhr {where} ist {other_time} Uhr {other_where}, am Tag davor."
    fr: "{time} {where}, c'est {other_time} {other_where}, la veille."
    it: "Le {time} {where} sono le {other_time} {other_where}, del giorno prima."
    nl: "{time} {where} is {other_time} {other_where}, de dag ervoor."
  "{place} has the same time as {other}.":
    de: "{place} hat dieselbe Zeit wie {other}."
    fr: "{place} et {other} ont la même heure."
    it: "Tra {place} e {other} non c'è differenza di orario."
    nl: "In {place} is het even laat als {other}."
  "{place} is {length} ahead of {other}.":
    de: "In {place} ist es {length} später als {other}."
    fr: "{place} a {length} d'avance sur {other}."
    it: "{place} è avanti di {length} rispetto a {other}."
    nl: "In {place} is het {length} later dan {other}."
  "{place} is {length} behind {other}.":
    de: "In {place} ist es {length} früher als {other}."
    fr: "{place} a {length} de retard sur {other}."
    it: "{place} è indietro di {length} rispetto a {other}."
    nl: "In {place} is het {length} vroeger dan {other}."
  "The time zone {where} is UTC.":
    de: "Die Zeitzone {where} ist UTC."
    fr: "Le fuseau ({where}) est UTC."
    it: "Il fuso orario ({where}) è UTC."
    nl: "De tijdzone {where} is UTC."
  "The time zone {where} is UTC plus {offset}.":
    de: "Die Zeitzone {where} ist UTC plus {offset}."
    fr: "Le fuseau ({where}) est UTC plus {offset}."
    it: "Il fuso orario ({where}) è UTC più {offset}."
    nl: "De tijdzone {where} is UTC plus {offset}."
  "The time zone {where} is UTC minus {offset}.":
    de: "Die Zeitzone {where} ist UTC minus {offset}."
    fr: "Le fuseau ({where}) est UTC moins {offset}."
    it: "Il fuso orario ({where}) è UTC meno {offset}."
    nl: "De tijdzone {where} is UTC min {offset}."
  "I don't know the time zone of {place}.":
    de: "Die Zeitzone von {place} kenne ich nicht."
    fr: "Je ne connais pas le fuseau de {place}."
    it: "Non conosco il fuso orario di {place}."
    nl: "Ik ken de tijdzone van {place} niet."
  "I follow this computer's time zone, and can't change it.":
    de: "Ich folge der Zeitzone dieses Rechners und kann sie nicht ändern."
    fr: "Je suis le fuseau de cet ordinateur, et je ne peux pas le changer."
    it: "Seguo il fuso orario di questo computer e non posso cambiarlo."
    nl: "Ik volg de tijdzone van deze computer en kan die niet wijzigen."
  "For which place?":
    de: "Für welchen Ort?"
    fr: "Pour quel endroit ?"
    it: "Per quale luogo?"
    nl: "Voor welke plaats?"
  "Until which date?":
    de: "Bis zu welchem Datum?"
    fr: "Jusqu'à quelle date ?"
    it: "Fino a quale data?"
    nl: "Tot welke datum?"
  "I don't know when that is.":
    de: "Ich weiß nicht, wann das ist."
    fr: "Je ne sais pas quand c'est."
    it: "Non so quando sia."
    nl: "Ik weet niet wanneer dat is."
  "Yesterday was {date}.":
    de: "Gestern war {date}."
    fr: "Hier, c'était le {date}."
    it: "Ieri era {date}."
    nl: "Gisteren was het {date}."
  "Tomorrow is {date}.":
    de: "Morgen ist {date}."
    fr: "Demain, c'est le {date}."
    it: "Domani è {date}."
    nl: "Morgen is het {date}."
  "That is {date}.": {de: "Das ist {date}.", fr: "C'est le {date}.", it: "È {date}.", nl: "Dat is {date}."}
  "That was {date}.": {de: "Das war {date}.", fr: "C'était le {date}.", it: "Era {date}.", nl: "Dat was {date}."}
  "That is from {date} to {last}.":
    de: "Der erste Tag ist {date}, der letzte {last}."
    fr: "C'est du {date} au {last}."
    it: "Va da {date} a {last}."
    nl: "Dat is van {date} tot en met {last}."
  "{name} is on {date}.":
    de: "{name} ist {date}."
    fr: "{name} tombe le {date}."
    it: "{name} è {date}."
    nl: "{name} valt op {date}."
  "{name} was on {date}.":
    de: "{name} war {date}."
    fr: "{name} tombait le {date}."
    it: "{name} era {date}."
    nl: "{name} viel op {date}."
  "{name} is today.":
    de: "{name} ist heute."
    fr: "{name}, c'est aujourd'hui."
    it: "{name} è oggi."
    nl: "{name} is vandaag."
  "That is today.": {de: "Das ist heute.", fr: "C'est aujourd'hui.", it: "È oggi.", nl: "Dat is vandaag."}
  "{name} is in {length}, on {date}.":
    de: "Noch {length} bis {name}. Das ist {date}."
    fr: "{name} est dans {length}, le {date}."
    it: "{name} è tra {length}, {date}."
    nl: "{name} is over {length}, op {date}."
  "That is in {length}, on {date}.":
    de: "Noch {length}. Das ist {date}."
    fr: "C'est dans {length}, le {date}."
    it: "È tra {length}, {date}."
    nl: "Dat is over {length}, op {date}."
  "That was {length} ago, on {date}.":
    de: "Das ist {length} her. Es war {date}."
    fr: "C'était il y a {length}, le {date}."
    it: "Era {length} fa, {date}."
    nl: "Dat was {length} geleden, op {date}."
  "1 day": {de: "1 Tag", fr: "1 jour", it: "1 giorno", nl: "1 dag"}
  "{count} days": {de: "{count} Tage", fr: "{count} jours", it: "{count} giorni", nl: "{count} dagen"}
  "1 week": {de: "1 Woche", fr: "1 semaine", it: "1 settimana", nl: "1 week"}
  "{count} weeks": {de: "{count} Wochen", fr: "{count} semaines", it: "{count} settimane", nl: "{count} weken"}
  "There are {count}.":
    de: "Es sind {count}."
    fr: "Il y en a {count}."
    it: "Sono {count}."
    nl: "Het zijn er {count}."
  "After today there are {count} more.":
    de: "Nach heute sind es noch {count}."
    fr: "Il en reste {count} après aujourd'hui."
    it: "Dopo oggi ne restano {count}."
    nl: "Na vandaag zijn het er nog {count}."
  "convert time":
    de: "die Uhrzeit umrechnen"
    fr: "convertir l'heure"
    it: "convertire l'ora"
    nl: "de tijd omrekenen"
  "days until": {de: "die Tage zählen", fr: "compter les jours", it: "contare i giorni", nl: "de dagen tellen"}
