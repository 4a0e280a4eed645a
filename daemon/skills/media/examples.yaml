version: 1
en:
  - play the Beatles
  - pause the music
  - resume
  - next song
  - previous track
  - what's playing
  - play the album Abbey Road
  - play the radio
de:
  - spiel Musik
  - spiel Musik von Nena
  - nächstes Lied
  - was läuft gerade
fr:
  - mets de la musique
  - joue du jazz
  - chanson suivante
  - quelle est cette chanson
es:
  - pon música
  - pon música de Rosalía
  - siguiente canción
  - qué está sonando
it:
  - metti della musica
  - prossima canzone
  - che canzone è questa
nl:
  - speel muziek
  - volgende nummer
  - welk nummer is dit
