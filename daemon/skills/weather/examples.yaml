version: 1
en:
  - what's the weather
  - will it rain tomorrow
  - what's the forecast for the weekend
  - what's the weather in Lisbon on Friday
  - how cold is it outside
  - when is sunset
de:
  - wie wird das Wetter morgen
  - regnet es heute
fr:
  - quel temps fera-t-il demain
  - va-t-il pleuvoir aujourd'hui
es:
  - qué tiempo hará mañana
  - va a llover hoy
it:
  - che tempo farà domani
  - piove oggi
nl:
  - wat voor weer wordt het morgen
  - gaat het vandaag regenen
