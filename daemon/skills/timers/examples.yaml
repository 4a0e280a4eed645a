version: 1
en:
  - set a timer for ten minutes
  - set a 9 minute pasta timer
  - how long is left
  - add five minutes to the timer
  - pause the timer
  - cancel the pasta timer
de:
  - stell einen Timer auf 10 Minuten
  - wie lange noch
  - Timer anhalten
  - Timer abbrechen
fr:
  - mets un minuteur de 10 minutes
  - combien de temps reste-t-il
  - mets le minuteur en pause
  - annule le minuteur
es:
  - pon un temporizador de 10 minutos
  - cuánto queda
  - pausa el temporizador
  - cancela el temporizador
it:
  - imposta un timer di 10 minuti
nl:
  - zet een timer voor 10 minuten
