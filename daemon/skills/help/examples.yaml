version: 1
en:
  - what can I ask you
  - help with lists
de:
  - was kannst du
  - Hilfe zum Thema Listen
fr:
  - que sais-tu faire
es:
  - qué sabes hacer
  - ayuda con las listas
