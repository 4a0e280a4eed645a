# The translations are model-written.
version: 1
patterns:
  "I have no camera yet. Add one under cameras in my config file.":
    de: "Ich habe noch keine Kamera. Bitte eine unter cameras in meiner Konfiguration eintragen."
    fr: "Je n'ai pas encore de caméra. Ajoutez-en une sous cameras dans ma configuration."
    it: "Non ho ancora una telecamera. Aggiungine una sotto cameras nella mia configurazione."
    nl: "Ik heb nog geen camera. Voeg er een toe onder cameras in mijn configuratie."
  "I have no camera called {name}. I have {names}.":
    de: "Ich habe keine Kamera namens {name}. Ich habe {names}."
    fr: "Je n'ai pas de caméra nommée {name}. J'ai {names}."
    it: "Non ho una telecamera chiamata {name}. Ho {names}."
    nl: "Ik heb geen camera die {name} heet. Ik heb {names}."
  "I have {names}. Which camera?":
    de: "Ich habe {names}. Welche Kamera?"
    fr: "J'ai {names}. Quelle caméra ?"
    it: "Ho {names}. Quale telecamera?"
    nl: "Ik heb {names}. Welke camera?"
  "Let me look.": {de: "Ich sehe nach.", fr: "Je regarde.", it: "Ora guardo.", nl: "Ik kijk even."}
  "I'm downloading the model for pictures. Ask me again in a few minutes.":
    de: "Ich lade das Modell für Bilder herunter. Bitte in ein paar Minuten noch einmal fragen."
    fr: "Je télécharge le modèle pour les images. Redemandez dans quelques minutes."
    it: "Sto scaricando il modello per le immagini. Richiedimelo tra qualche minuto."
    nl: "Ik download het model voor beelden. Vraag het over een paar minuten nog eens."
  "Sorry, I get no picture from that camera.":
    de: "Von dieser Kamera bekomme ich leider kein Bild."
    fr: "Désolé, je ne reçois aucune image de cette caméra."
    it: "Mi dispiace, da quella telecamera non ricevo immagini."
    nl: "Sorry, ik krijg geen beeld van die camera."
  "Sorry, I can't describe pictures right now.":
    de: "Ich kann gerade leider keine Bilder beschreiben."
    fr: "Désolé, je ne peux pas décrire d'image pour le moment."
    it: "Mi dispiace, al momento non posso descrivere immagini."
    nl: "Sorry, ik kan nu geen beelden beschrijven."
  describe:
    de: "Kamerabild beschreiben"
    fr: "décrire l'image de la caméra"
    it: "descrivere l'immagine della telecamera"
    nl: "het camerabeeld beschrijven"
