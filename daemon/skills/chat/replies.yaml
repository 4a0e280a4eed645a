# The German and French replies are model-written.
version: 1
patterns:
  "Okay, it's forgotten.": {de: "Gut, das ist vergessen.", fr: "D'accord, c'est oublié."}
  "Sorry, the language model couldn't answer that.":
    {de: "Das Sprachmodell konnte leider nicht antworten.", fr: "Désolé, le modèle de langage n'a pas pu répondre."}
  "Sorry, I can't reach the language model.":
    {de: "Ich erreiche das Sprachmodell leider nicht.", fr: "Désolé, je n'arrive pas à joindre le modèle de langage."}
  "The language model isn't ready. Try again in a moment.":
    de: "Das Sprachmodell ist nicht bereit. Bitte gleich noch einmal versuchen."
    fr: "Le modèle de langage n'est pas prêt. Réessayez dans un instant."
  "Sorry, the language model doesn't accept my key.":
    {de: "Das Sprachmodell nimmt meinen Schlüssel leider nicht an.", fr: "Désolé, le modèle de langage refuse ma clé."}
  "Sorry, the language model is taking too long.":
    {de: "Das Sprachmodell braucht leider zu lange.", fr: "Désolé, le modèle de langage met trop de temps."}
  "Sorry, the language model's answer was cut off.":
    {de: "Die Antwort des Sprachmodells ist leider abgebrochen.", fr: "Désolé, la réponse du modèle de langage a été coupée."}
  "That answer goes on and on, so I'll stop there.":
    {de: "Diese Antwort nimmt kein Ende, also höre ich hier auf.", fr: "Cette réponse n'en finit pas, alors je m'arrête là."}
  forget conversation: {de: Gespräch vergessen, fr: oublier la conversation}
