version: 1
en:
  - what can I ask you
  - help with lists
de:
  - was kannst du
  - Hilfe zum Thema Listen
fr:
  - que sais-tu faire
  - aide sur les listes
es:
  - qué sabes hacer
  - ayuda con las listas
it:
  - cosa sai fare
  - aiuto con le liste
nl:
  - wat kun je allemaal
  - hulp bij lijsten
