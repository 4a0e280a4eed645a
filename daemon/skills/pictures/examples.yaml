version: 1
en:
  - what do you see
  - what's at the front door
de:
  - was siehst du
fr:
  - que vois-tu
es:
  - qué ves
