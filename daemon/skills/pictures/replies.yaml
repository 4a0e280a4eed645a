# The German and French replies are model-written.
version: 1
patterns:
  "I have no camera yet. Add one under cameras in my config file.":
    de: "Ich habe noch keine Kamera. Bitte eine unter cameras in meiner Konfiguration eintragen."
    fr: "Je n'ai pas encore de caméra. Ajoutez-en une sous cameras dans ma configuration."
  "I have no camera called {name}. I have {names}.":
    {de: "Ich habe keine Kamera namens {name}. Ich habe {names}.", fr: "Je n'ai pas de caméra nommée {name}. J'ai {names}."}
  "I have {names}. Which camera?": {de: "Ich habe {names}. Welche Kamera?", fr: "J'ai {names}. Quelle caméra ?"}
  "Let me look.": {de: "Ich sehe nach.", fr: "Je regarde."}
  "I'm downloading the model for pictures. Ask me again in a few minutes.":
    de: "Ich lade das Modell für Bilder herunter. Bitte in ein paar Minuten noch einmal fragen."
    fr: "Je télécharge le modèle pour les images. Redemandez dans quelques minutes."
  "Sorry, I get no picture from that camera.":
    {de: "Von dieser Kamera bekomme ich leider kein Bild.", fr: "Désolé, je ne reçois aucune image de cette caméra."}
  "Sorry, I can't describe pictures right now.":
    {de: "Ich kann gerade leider keine Bilder beschreiben.", fr: "Désolé, je ne peux pas décrire d'image pour le moment."}
  describe: {de: Kamerabild beschreiben, fr: décrire l'image de la caméra}
