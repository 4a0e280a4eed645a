version: 1
en:
  - what's the weather
  - will it rain tomorrow
  - what's the forecast for the weekend
  - what's the weather in Lisbon on Friday
  - how cold is it outside
  - when is sunset
de:
  - wie ist das Wetter
  - regnet es morgen
  - wie wird das Wetter am Wochenende
fr:
  - quel temps fait-il
  - va-t-il pleuvoir demain
  - quel temps fera-t-il ce week-end
