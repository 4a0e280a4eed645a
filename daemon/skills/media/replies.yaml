# The translations are model-written.
version: 1
patterns:
  "Paused.":
    de: "Angehalten."
    fr: "En pause."
    it: "In pausa."
    nl: "Gepauzeerd."
  "Nothing is playing.":
    de: "Es läuft nichts."
    fr: "Rien n'est en cours de lecture."
    it: "Non sta suonando niente."
    nl: "Er speelt niets."
  "There is nothing to resume.":
    de: "Es gibt nichts fortzusetzen."
    fr: "Il n'y a rien à reprendre."
    it: "Non c'è niente da riprendere."
    nl: "Er is niets om te hervatten."
  "There is no next track.":
    de: "Es gibt keinen nächsten Titel."
    fr: "Il n'y a pas de morceau suivant."
    it: "Non c'è un brano successivo."
    nl: "Er is geen volgend nummer."
  "There is no previous track.":
    de: "Es gibt keinen vorherigen Titel."
    fr: "Il n'y a pas de morceau précédent."
    it: "Non c'è un brano precedente."
    nl: "Er is geen vorig nummer."
  "This is {name}.":
    de: "Das ist {name}."
    fr: "C'est {name}."
    it: "È {name}."
    nl: "Dit is {name}."
  "This is {name} by {artist}.":
    de: "Das ist {name} von {artist}."
    fr: "C'est {name}, de {artist}."
    it: "È {name}, di {artist}."
    nl: "Dit is {name} van {artist}."
  "This is {name}, on {station}.":
    de: "Das ist {name}, auf {station}."
    fr: "C'est {name}, sur {station}."
    it: "È {name}, su {station}."
    nl: "Dit is {name}, op {station}."
  "The album is {album}.":
    de: "Das Album heißt {album}."
    fr: "L'album est {album}."
    it: "L'album è {album}."
    nl: "Het album is {album}."
  "The player doesn't say what this is.":
    de: "Der Player sagt nicht, was das ist."
    fr: "Le lecteur n'indique pas ce que c'est."
    it: "Il lettore non dice che cos'è."
    nl: "De speler zegt niet wat dit is."
  "Playing {name}.":
    de: "Ich spiele {name}."
    fr: "Je lance {name}."
    it: "Metto {name}."
    nl: "Ik speel {name}."
  "Playing {name} by {artist}.":
    de: "Ich spiele {name} von {artist}."
    fr: "Je lance {name}, de {artist}."
    it: "Metto {name}, di {artist}."
    nl: "Ik speel {name} van {artist}."
  "Playing your music.":
    de: "Ich spiele die ganze Sammlung."
    fr: "Je lance votre musique."
    it: "Metto la tua musica."
    nl: "Ik speel je muziek."
  "I couldn't find {name} in your music.":
    de: "Ich habe {name} nicht in der Sammlung gefunden."
    fr: "Je n'ai pas trouvé {name} dans votre musique."
    it: "Non ho trovato {name} nella tua musica."
    nl: "Ik heb {name} niet in je muziek gevonden."
  "MPD's library is empty.":
    de: "Die Sammlung von MPD ist leer."
    fr: "La bibliothèque de MPD est vide."
    it: "La libreria di MPD è vuota."
    nl: "De bibliotheek van MPD is leeg."
  "Which station?":
    de: "Welchen Sender?"
    fr: "Quelle station ?"
    it: "Quale stazione?"
    nl: "Welke zender?"
  "I know {stations}. Which station?":
    de: "Ich kenne {stations}. Welchen Sender?"
    fr: "Je connais {stations}. Quelle station ?"
    it: "Conosco {stations}. Quale stazione?"
    nl: "Ik ken {stations}. Welke zender?"
  "Sorry, the player didn't do that.":
    de: "Das hat der Player leider nicht gemacht."
    fr: "Désolé, le lecteur ne l'a pas fait."
    it: "Mi dispiace, il lettore non l'ha fatto."
    nl: "Sorry, de speler heeft dat niet gedaan."
  "Sorry, I can't reach the music player.":
    de: "Ich erreiche den Player leider nicht."
    fr: "Désolé, je n'arrive pas à joindre le lecteur."
    it: "Mi dispiace, non raggiungo il lettore."
    nl: "Sorry, ik kan de muziekspeler niet bereiken."
  "Sorry, that is more than MPD's queue can hold.":
    de: "Das passt leider nicht in die Warteschlange von MPD."
    fr: "Désolé, cela ne tient pas dans la file d'attente de MPD."
    it: "Mi dispiace, non entra nella coda di MPD."
    nl: "Sorry, dat past niet in de wachtrij van MPD."
  "Sorry, I can't reach that station.":
    de: "Ich erreiche diesen Sender leider nicht."
    fr: "Désolé, je n'arrive pas à joindre cette station."
    it: "Mi dispiace, non raggiungo quella stazione."
    nl: "Sorry, ik kan die zender niet bereiken."
  "No music player is running: start one, or set skills, media, mpd in my config.":
    de: "Es läuft kein Player: bitte einen starten oder skills, media, mpd in der Konfiguration setzen."
    fr: "Aucun lecteur n'est lancé : lancez-en un, ou réglez skills, media, mpd dans ma configuration."
    it: "Non c'è un lettore aperto: aprine uno, o imposta skills, media, mpd nella mia configurazione."
    nl: "Er draait geen muziekspeler: start er een, of stel skills, media, mpd in mijn configuratie in."
  "To play your music by name, install MPD and set skills, media, mpd in my config.":
    de: "Für Musik nach Namen bitte MPD installieren und skills, media, mpd in der Konfiguration setzen."
    fr: "Pour jouer votre musique par son nom, installez MPD et réglez skills, media, mpd dans ma configuration."
    it: "Per mettere la tua musica per nome, installa MPD e imposta skills, media, mpd nella mia configurazione."
    nl: "Installeer MPD en stel skills, media, mpd in mijn configuratie in om muziek op naam te spelen."
  "To play the radio, name your stations under skills, media, stations in my config.":
    de: "Für Radio bitte die Sender unter skills, media, stations in der Konfiguration eintragen."
    fr: "Pour la radio, indiquez vos stations sous skills, media, stations dans ma configuration."
    it: "Per la radio, indica le tue stazioni sotto skills, media, stations nella mia configurazione."
    nl: "Zet je zenders onder skills, media, stations in mijn configuratie om radio te spelen."
  "To play a station, start a player such as VLC, or set skills, media, mpd in my config.":
    de: "Für Radio bitte einen Player wie VLC starten oder skills, media, mpd in der Konfiguration setzen."
    fr: "Pour la radio, lancez un lecteur comme VLC, ou réglez skills, media, mpd dans ma configuration."
    it: "Per una stazione, apri un lettore come VLC, o imposta skills, media, mpd nella mia configurazione."
    nl: "Start voor een zender een speler zoals VLC, of stel skills, media, mpd in mijn configuratie in."
