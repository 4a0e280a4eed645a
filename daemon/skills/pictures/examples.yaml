version: 1
en:
  - what do you see
  - what's at the front door
de:
  - was siehst du
  - wer ist an der Haustür
fr:
  - que vois-tu
  - qui est à la porte
es:
  - qué ves
  - quién está en la puerta
it:
  - cosa vedi
  - chi c'è alla porta
nl:
  - wat zie je
  - wie staat er voor de deur
