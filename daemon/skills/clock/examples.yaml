version: 1
en:
  - what time is it
  - what time is it in Tokyo
  - what day is the 3rd of March
  - how many days until Christmas
de:
  - wie spät ist es
  - wie spät ist es in Tokio
  - wie viele Tage sind es noch bis Ostern
fr:
  - quelle heure est-il
  - quelle heure est-il à Tokyo
  - combien de jours avant Pâques
es:
  - qué hora es
  - qué hora es en Tokio
  - cuánto falta para Navidad
it:
  - che ore sono
  - che ore sono a Tokyo
  - quanti giorni mancano a Natale
nl:
  - hoe laat is het
  - hoe laat is het in Tokio
  - hoeveel dagen nog tot Kerstmis
