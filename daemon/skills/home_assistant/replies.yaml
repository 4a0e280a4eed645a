# The translations are model-written.
version: 1
patterns:
  "Sorry, Home Assistant refused that.":
    de: "Home Assistant hat das abgelehnt."
    fr: "Désolé, Home Assistant a refusé."
    it: "Mi dispiace, Home Assistant l'ha rifiutato."
    nl: "Sorry, Home Assistant heeft dat geweigerd."
  "Sorry, I can't reach Home Assistant.":
    de: "Ich erreiche Home Assistant leider nicht."
    fr: "Désolé, je n'arrive pas à joindre Home Assistant."
    it: "Mi dispiace, non riesco a raggiungere Home Assistant."
    nl: "Sorry, ik kan Home Assistant niet bereiken."
  "Home Assistant is restarting. Try again in a moment.":
    de: "Home Assistant startet neu. Bitte gleich noch einmal versuchen."
    fr: "Home Assistant redémarre. Réessayez dans un instant."
    it: "Home Assistant si sta riavviando. Riprova tra un momento."
    nl: "Home Assistant start opnieuw op. Probeer het zo nog eens."
  "Sorry, Home Assistant doesn't accept my token.":
    de: "Home Assistant nimmt mein Token leider nicht an."
    fr: "Désolé, Home Assistant n'accepte pas mon jeton."
    it: "Mi dispiace, Home Assistant non accetta il mio token."
    nl: "Sorry, Home Assistant accepteert mijn token niet."
  "Home Assistant didn't answer, so I don't know if that worked.":
    de: "Home Assistant hat nicht geantwortet, daher weiß ich nicht, ob es geklappt hat."
    fr: "Home Assistant n'a pas répondu, donc je ne sais pas si cela a fonctionné."
    it: "Home Assistant non ha risposto, quindi non so se ha funzionato."
    nl: "Home Assistant heeft niet geantwoord, dus ik weet niet of het gelukt is."
  "I couldn't read Home Assistant's answer.":
    de: "Ich konnte die Antwort von Home Assistant nicht lesen."
    fr: "Je n'ai pas pu lire la réponse de Home Assistant."
    it: "Non ho potuto leggere la risposta di Home Assistant."
    nl: "Ik kon het antwoord van Home Assistant niet lezen."
  "{name} has no temperature set.":
    de: "Für {name} ist keine Temperatur eingestellt."
    fr: "Aucune température n'est réglée pour {name}."
    es: "{name} no tiene ninguna temperatura ajustada."
    it: "{name} non ha una temperatura impostata."
    nl: "Voor {name} is geen temperatuur ingesteld."
  "{name} is set to {degrees} degrees.":
    de: "{name} ist auf {degrees} Grad eingestellt."
    fr: "La consigne de {name} est de {degrees} degrés."
    es: "{name} está a {degrees} grados."
    it: "{name} è su {degrees} gradi."
    nl: "{name} staat op {degrees} graden."
  "{name} is set to between {low} and {high} degrees.":
    de: "{name} ist auf {low} bis {high} Grad eingestellt."
    fr: "La consigne de {name} est entre {low} et {high} degrés."
    es: "{name} está entre {low} y {high} grados."
    it: "{name} è tra {low} e {high} gradi."
    nl: "{name} staat op {low} tot {high} graden."
  "No light that can be dimmed is on there.":
    de: "Dort ist kein dimmbares Licht an."
    fr: "Aucune lumière réglable n'y est allumée."
    es: "Ahí no hay ninguna luz regulable encendida."
    it: "Lì non è accesa nessuna luce regolabile."
    nl: "Daar brandt geen dimbare lamp."
  "Please say it again with the name of the room.":
    de: "Bitte noch einmal mit dem Namen des Raums."
    fr: "Redites-le avec le nom de la pièce."
    es: "Repítelo con el nombre de la habitación."
    it: "Ripetilo con il nome della stanza."
    nl: "Zeg het nog eens met de naam van de kamer."
  "Sorry, I know no such device there.":
    de: "Dort kenne ich leider kein solches Gerät."
    fr: "Désolé, je n'y connais aucun appareil de ce genre."
    es: "Lo siento, no conozco ningún aparato así en ese lugar."
    it: "Mi dispiace, lì non conosco un dispositivo del genere."
    nl: "Sorry, zo'n apparaat ken ik daar niet."
  "I can't reach {names}.":
    de: "Ich erreiche {names} nicht."
    fr: "Je n'arrive pas à joindre {names}."
    es: "No puedo comunicarme con {names}."
    it: "Non riesco a raggiungere {names}."
    nl: "Ik kan {names} niet bereiken."
