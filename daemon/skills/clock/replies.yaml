# The German and French replies are model-written.
version: 1
patterns:
  "It is {time}.": {de: "Es ist {time} Uhr.", fr: "Il est {time}."}
  "Today is {date}.": {de: "Heute ist {date}.", fr: "Nous sommes le {date}."}
  get time: {de: die Uhrzeit sagen, fr: donner l'heure}
  get date: {de: das Datum sagen, fr: donner la date}
  "It is {time} in {place}.": {de: "In {place} ist es {time} Uhr.", fr: "{place} : il est {time}."}
  "It is {time} on {date} in {place}.":
    de: "In {place} ist {date}, {time} Uhr."
    fr: "{place} : il est {time}, le {date}."
  "It is {date} in {place}.": {de: "In {place} ist {date}.", fr: "{place} : nous sommes le {date}."}
  "It will be {time}.": {de: "Dann ist es {time} Uhr.", fr: "Il sera {time}."}
  "It is {year}.": {de: "Wir haben das Jahr {year}.", fr: "Nous sommes en {year}."}
  "It is week {number}.": {de: "Wir haben Woche {number}.", fr: "Nous sommes en semaine {number}."}
  "in {place}": {de: "in {place}", fr: "heure de {place}"}
  "here": {de: "hier", fr: "ici"}
  "us": {de: "hier", fr: "ici"}
  "{time} {where} is {other_time} {other_where}.":
    de: "{time} Uhr {where} ist {other_time} Uhr {other_where}."
    fr: "{time} {where}, c'est {other_time} {other_where}."
  "{time} {where} is {other_time} {other_where}, on the next day.":
    de: "{time} Uhr {where} ist {other_time} Uhr {other_where}, am Tag danach."
    fr: "{time} {where}, c'est {other_time} {other_where}, le lendemain."
  "{time} {where} is {other_time} {other_where}, on the day before.":
    de: "{time} Uhr {where} ist {other_time} Uhr {other_where}, am Tag davor."
    fr: "{time} {where}, c'est {other_time} {other_where}, la veille."
  "{place} has the same time as {other}.":
    de: "{place} hat dieselbe Zeit wie {other}."
    fr: "{place} et {other} ont la même heure."
  "{place} is {length} ahead of {other}.":
    de: "In {place} ist es {length} später als {other}."
    fr: "{place} a {length} d'avance sur {other}."
  "{place} is {length} behind {other}.":
    de: "In {place} ist es {length} früher als {other}."
    fr: "{place} a {length} de retard sur {other}."
  "The time zone {where} is UTC.": {de: "Die Zeitzone {where} ist UTC.", fr: "Le fuseau ({where}) est UTC."}
  "The time zone {where} is UTC plus {offset}.":
    de: "Die Zeitzone {where} ist UTC plus {offset}."
    fr: "Le fuseau ({where}) est UTC plus {offset}."
  "The time zone {where} is UTC minus {offset}.":
    de: "Die Zeitzone {where} ist UTC minus {offset}."
    fr: "Le fuseau ({where}) est UTC moins {offset}."
  "I don't know the time zone of {place}.":
    de: "Die Zeitzone von {place} kenne ich nicht."
    fr: "Je ne connais pas le fuseau de {place}."
  "I follow this computer's time zone, and can't change it.":
    de: "Ich folge der Zeitzone dieses Rechners und kann sie nicht ändern."
    fr: "Je suis le fuseau de cet ordinateur, et je ne peux pas le changer."
  "For which place?": {de: "Für welchen Ort?", fr: "Pour quel endroit ?"}
  "Until which date?": {de: "Bis zu welchem Datum?", fr: "Jusqu'à quelle date ?"}
  "I don't know when that is.": {de: "Ich weiß nicht, wann das ist.", fr: "Je ne sais pas quand c'est."}
  "Yesterday was {date}.": {de: "Gestern war {date}.", fr: "Hier, c'était le {date}."}
  "Tomorrow is {date}.": {de: "Morgen ist {date}.", fr: "Demain, c'est le {date}."}
  "That is {date}.": {de: "Das ist {date}.", fr: "C'est le {date}."}
  "That was {date}.": {de: "Das war {date}.", fr: "C'était le {date}."}
  "That is from {date} to {last}.":
    de: "Der erste Tag ist {date}, der letzte {last}."
    fr: "C'est du {date} au {last}."
  "{name} is on {date}.": {de: "{name} ist {date}.", fr: "{name} tombe le {date}."}
  "{name} was on {date}.": {de: "{name} war {date}.", fr: "{name} tombait le {date}."}
  "{name} is today.": {de: "{name} ist heute.", fr: "{name}, c'est aujourd'hui."}
  "That is today.": {de: "Das ist heute.", fr: "C'est aujourd'hui."}
  "{name} is in {length}, on {date}.":
    de: "Noch {length} bis {name}. Das ist {date}."
    fr: "{name} est dans {length}, le {date}."
  "That is in {length}, on {date}.": {de: "Noch {length}. Das ist {date}.", fr: "C'est dans {length}, le {date}."}
  "That was {length} ago, on {date}.":
    de: "Das ist {length} her. Es war {date}."
    fr: "C'était il y a {length}, le {date}."
  "1 day": {de: "1 Tag", fr: "1 jour"}
  "{count} days": {de: "{count} Tage", fr: "{count} jours"}
  "1 week": {de: "1 Woche", fr: "1 semaine"}
  "{count} weeks": {de: "{count} Wochen", fr: "{count} semaines"}
  "There are {count}.": {de: "Es sind {count}.", fr: "Il y en a {count}."}
  "After today there are {count} more.":
    de: "Nach heute sind es noch {count}."
    fr: "Il en reste {count} après aujourd'hui."
  "convert time": {de: "die Uhrzeit umrechnen", fr: "convertir l'heure"}
  "days until": {de: "die Tage zählen", fr: "compter les jours"}
