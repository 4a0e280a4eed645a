# The German and French replies are model-written.
version: 1
patterns:
  "Sorry, Home Assistant refused that.": {de: "Home Assistant hat das abgelehnt.", fr: "Désolé, Home Assistant a refusé."}
  "Sorry, I can't reach Home Assistant.":
    {de: "Ich erreiche Home Assistant leider nicht.", fr: "Désolé, je n'arrive pas à joindre Home Assistant."}
  "Home Assistant is restarting. Try again in a moment.":
    de: "Home Assistant startet neu. Bitte gleich noch einmal versuchen."
    fr: "Home Assistant redémarre. Réessayez dans un instant."
  "Sorry, Home Assistant doesn't accept my token.":
    {de: "Home Assistant nimmt mein Token leider nicht an.", fr: "Désolé, Home Assistant n'accepte pas mon jeton."}
  "Home Assistant didn't answer, so I don't know if that worked.":
    de: "Home Assistant hat nicht geantwortet, daher weiß ich nicht, ob es geklappt hat."
    fr: "Home Assistant n'a pas répondu, donc je ne sais pas si cela a fonctionné."
  "I couldn't read Home Assistant's answer.":
    {de: "Ich konnte die Antwort von Home Assistant nicht lesen.", fr: "Je n'ai pas pu lire la réponse de Home Assistant."}
