# The German and French replies are model-written.
version: 1
patterns:
  "Paused.": {de: "Angehalten.", fr: "En pause."}
  "Nothing is playing.": {de: "Es läuft nichts.", fr: "Rien n'est en cours de lecture."}
  "There is nothing to resume.": {de: "Es gibt nichts fortzusetzen.", fr: "Il n'y a rien à reprendre."}
  "There is no next track.": {de: "Es gibt keinen nächsten Titel.", fr: "Il n'y a pas de morceau suivant."}
  "There is no previous track.": {de: "Es gibt keinen vorherigen Titel.", fr: "Il n'y a pas de morceau précédent."}
  "This is {name}.": {de: "Das ist {name}.", fr: "C'est {name}."}
  "This is {name} by {artist}.": {de: "Das ist {name} von {artist}.", fr: "C'est {name}, de {artist}."}
  "This is {name}, on {station}.": {de: "Das ist {name}, auf {station}.", fr: "C'est {name}, sur {station}."}
  "The album is {album}.": {de: "Das Album heißt {album}.", fr: "L'album est {album}."}
  "The player doesn't say what this is.":
    {de: "Der Player sagt nicht, was das ist.", fr: "Le lecteur n'indique pas ce que c'est."}
  "Playing {name}.": {de: "Ich spiele {name}.", fr: "Je lance {name}."}
  "Playing {name} by {artist}.": {de: "Ich spiele {name} von {artist}.", fr: "Je lance {name}, de {artist}."}
  "Playing your music.": {de: "Ich spiele die ganze Sammlung.", fr: "Je lance votre musique."}
  "I couldn't find {name} in your music.":
    {de: "Ich habe {name} nicht in der Sammlung gefunden.", fr: "Je n'ai pas trouvé {name} dans votre musique."}
  "MPD's library is empty.": {de: "Die Sammlung von MPD ist leer.", fr: "La bibliothèque de MPD est vide."}
  "Which station?": {de: "Welchen Sender?", fr: "Quelle station ?"}
  "I know {stations}. Which station?":
    {de: "Ich kenne {stations}. Welchen Sender?", fr: "Je connais {stations}. Quelle station ?"}
  "Sorry, the player didn't do that.":
    {de: "Das hat der Player leider nicht gemacht.", fr: "Désolé, le lecteur ne l'a pas fait."}
  "Sorry, I can't reach the music player.":
    {de: "Ich erreiche den Player leider nicht.", fr: "Désolé, je n'arrive pas à joindre le lecteur."}
  "Sorry, that is more than MPD's queue can hold.":
    de: "Das passt leider nicht in die Warteschlange von MPD."
    fr: "Désolé, cela ne tient pas dans la file d'attente de MPD."
  "Sorry, I can't reach that station.":
    {de: "Ich erreiche diesen Sender leider nicht.", fr: "Désolé, je n'arrive pas à joindre cette station."}
  "No music player is running: start one, or set skills, media, mpd in my config.":
    de: "Es läuft kein Player: bitte einen starten oder skills, media, mpd in der Konfiguration setzen."
    fr: "Aucun lecteur n'est lancé : lancez-en un, ou réglez skills, media, mpd dans ma configuration."
  "To play your music by name, install MPD and set skills, media, mpd in my config.":
    de: "Für Musik nach Namen bitte MPD installieren und skills, media, mpd in der Konfiguration setzen."
    fr: "Pour jouer votre musique par son nom, installez MPD et réglez skills, media, mpd dans ma configuration."
  "To play the radio, name your stations under skills, media, stations in my config.":
    de: "Für Radio bitte die Sender unter skills, media, stations in der Konfiguration eintragen."
    fr: "Pour la radio, indiquez vos stations sous skills, media, stations dans ma configuration."
  "To play a station, start a player such as VLC, or set skills, media, mpd in my config.":
    de: "Für Radio bitte einen Player wie VLC starten oder skills, media, mpd in der Konfiguration setzen."
    fr: "Pour la radio, lancez un lecteur comme VLC, ou réglez skills, media, mpd dans ma configuration."
