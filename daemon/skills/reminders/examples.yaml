version: 1
en:
  - remind me to take the bins out at 8
  - remind me to call Ines in twenty minutes
  - remind me to water the plants every Tuesday
  - what reminders do I have
de:
  - erinnere mich um 18 Uhr an den Müll
  - welche Erinnerungen habe ich
fr:
  - rappelle-moi de sortir les poubelles à 18 heures
  - quels sont mes rappels
es:
  - recuérdame sacar la basura a las 6
  - qué recordatorios tengo
it:
  - ricordami di portare fuori la spazzatura alle 18
  - quali promemoria ho
nl:
  - herinner me om 18 uur aan het vuilnis
  - welke herinneringen heb ik
