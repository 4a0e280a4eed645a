# The translations are model-written.
version: 1
patterns:
  "Sorry, I can't translate into that language.":
    de: "In diese Sprache kann ich leider nicht übersetzen."
    fr: "Désolé, je ne sais pas traduire dans cette langue."
    it: "Mi dispiace, non so tradurre in quella lingua."
    nl: "Sorry, naar die taal kan ik niet vertalen."
  "Sorry, I can't translate that.":
    de: "Das kann ich leider nicht übersetzen."
    fr: "Désolé, je ne sais pas traduire cela."
    it: "Mi dispiace, non riesco a tradurlo."
    nl: "Sorry, dat kan ik niet vertalen."
  "I'm downloading that language. Ask me again in a few minutes.":
    de: "Ich lade diese Sprache herunter. Bitte in ein paar Minuten noch einmal fragen."
    fr: "Je télécharge cette langue. Redemandez-moi dans quelques minutes."
    it: "Sto scaricando quella lingua. Richiedimelo tra qualche minuto."
    nl: "Ik download die taal. Vraag het over een paar minuten nog eens."
