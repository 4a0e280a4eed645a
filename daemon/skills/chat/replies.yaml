# The translations are model-written.
version: 1
patterns:
  "Okay, it's forgotten.":
    de: "Gut, das ist vergessen."
    fr: "D'accord, c'est oublié."
    it: "Va bene, l'ho dimenticato."
    nl: "Oké, ik ben het vergeten."
  "Sorry, the language model couldn't answer that.":
    de: "Das Sprachmodell konnte leider nicht antworten."
    fr: "Désolé, le modèle de langage n'a pas pu répondre."
    it: "Mi dispiace, il modello linguistico non è riuscito a rispondere."
    nl: "Sorry, het taalmodel kon daar niet op antwoorden."
  "Sorry, I can't reach the language model.":
    de: "Ich erreiche das Sprachmodell leider nicht."
    fr: "Désolé, je n'arrive pas à joindre le modèle de langage."
    it: "Mi dispiace, non riesco a raggiungere il modello linguistico."
    nl: "Sorry, ik kan het taalmodel niet bereiken."
  "The language model isn't ready. Try again in a moment.":
    de: "Das Sprachmodell ist nicht bereit. Bitte gleich noch einmal versuchen."
    fr: "Le modèle de langage n'est pas prêt. Réessayez dans un instant."
    it: "Il modello linguistico non è pronto. Riprova tra un momento."
    nl: "Het taalmodel is nog niet klaar. Probeer het zo nog eens."
  "Sorry, the language model doesn't accept my key.":
    de: "Das Sprachmodell nimmt meinen Schlüssel leider nicht an."
    fr: "Désolé, le modèle de langage refuse ma clé."
    it: "Mi dispiace, il modello linguistico non accetta la mia chiave."
    nl: "Sorry, het taalmodel accepteert mijn sleutel niet."
  "Sorry, the language model is taking too long.":
    de: "Das Sprachmodell braucht leider zu lange."
    fr: "Désolé, le modèle de langage met trop de temps."
    it: "Mi dispiace, il modello linguistico ci mette troppo."
    nl: "Sorry, het taalmodel doet er te lang over."
  "Sorry, the language model's answer was cut off.":
    de: "Die Antwort des Sprachmodells ist leider abgebrochen."
    fr: "Désolé, la réponse du modèle de langage a été coupée."
    it: "Mi dispiace, la risposta del modello linguistico si è interrotta."
    nl: "Sorry, het antwoord van het taalmodel is afgebroken."
  "That answer goes on and on, so I'll stop there.":
    de: "Diese Antwort nimmt kein Ende, also höre ich hier auf."
    fr: "Cette réponse n'en finit pas, alors je m'arrête là."
    it: "Questa risposta non finisce più, quindi mi fermo qui."
    nl: "Dat antwoord houdt niet op, dus ik stop hier."
  forget conversation:
    de: "Gespräch vergessen"
    fr: "oublier la conversation"
    it: "dimenticare la conversazione"
    nl: "het gesprek vergeten"
