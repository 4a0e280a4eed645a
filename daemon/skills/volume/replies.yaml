# The German and French replies are model-written.
version: 1
patterns:
  "Volume {level} percent.": {de: "Lautstärke {level} Prozent.", fr: "Volume à {level} pour cent."}
  "Music volume {level} percent.":
    {de: "Musiklautstärke {level} Prozent.", fr: "Volume de la musique à {level} pour cent."}
  "Muted.": {de: "Der Ton ist aus.", fr: "Le son est coupé."}
  "How many percent?": {de: "Wie viel Prozent?", fr: "Combien de pour cent ?"}
  "I can't change that player's volume.":
    {de: "Die Lautstärke dieses Players kann ich nicht ändern.", fr: "Je ne peux pas changer le volume de ce lecteur."}
  "I can only mute the sound. To stop me listening, run wakeful mute.":
    de: "Ich kann nur den Ton ausschalten. Das Zuhören beendet der Befehl wakeful mute."
    fr: "Je ne peux couper que le son. La commande wakeful mute arrête l'écoute."
  "set volume": {de: "Lautstärke einstellen", fr: "régler le volume"}
  "volume up": {de: "lauter", fr: "monter le volume"}
  "volume down": {de: "leiser", fr: "baisser le volume"}
