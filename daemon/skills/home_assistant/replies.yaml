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
