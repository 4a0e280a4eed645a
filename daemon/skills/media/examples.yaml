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
  - spiele etwas von den Beatles
  - Pause
  - nächstes Lied
  - was läuft gerade
fr:
  - joue les Beatles
  - pause
  - chanson suivante
  - quelle est cette chanson
