# The translations are model-written.
version: 1
patterns:
  "Volume {level} percent.":
    de: "Lautstärke {level} Prozent."
    fr: "Volume à {level} pour cent."
  "Music volume {level} percent.":
    de: "Musiklautstärke {level} Prozent."
    fr: "Volume de la musique à {level} pour cent."
  "Muted.":
    de: "Der Ton ist aus."
    fr: "Le son est coupé."
    it: "Audio disattivato."
    nl: "Het geluid staat uit."
  "How many percent?":
    de: "Wie viel Prozent?"
    fr: "Combien de pour cent ?"
    it: "Quanto per cento?"
    nl: "Hoeveel procent?"
  "I can't change that player's volume.":
    de: "Die Lautstärke dieses Players kann ich nicht ändern."
    fr: "Je ne peux pas changer le volume de ce lecteur."
    it: "Non posso cambiare il volume di quel lettore."
    nl: "Ik kan het volume van die speler niet veranderen."
  "I can only mute the sound. To stop me listening, run wakeful mute.":
    de: "Ich kann nur den Ton ausschalten. Das Zuhören beendet der Befehl wakeful mute."
    fr: "Je ne peux couper que le son. La commande wakeful mute arrête l'écoute."
    it: "Posso solo togliere l'audio. Per non farmi ascoltare, esegui wakeful mute."
    nl: "Ik kan alleen het geluid uitzetten. Het luisteren stopt met de opdracht wakeful mute."
  "set volume":
    de: "Lautstärke einstellen"
    fr: "régler le volume"
    it: "impostare il volume"
    nl: "volume instellen"
  "volume up":
    de: "lauter"
    fr: "monter le volume"
    it: "alzare il volume"
    nl: "volume omhoog"
  "volume down":
    de: "leiser"
    fr: "baisser le volume"
    it: "abbassare il volume"
    nl: "volume omlaag"
