version: 1
en:
  - what's 15 percent of 80
  - two point five times four
  - what is the square root of 2
  - how many tablespoons are in a quarter cup
  - 350 Fahrenheit in Celsius
  - how do you spell necessary
de:
  - was ist 12 mal 7
  - wie viel sind 3 Meilen in Kilometer
  - wie schreibt man Rhythmus
fr:
  - combien font 12 fois 7
  - convertis 3 miles en kilomètres
  - comment s'écrit rythme
es:
  - cuánto es 12 por 7
  - convierte 3 millas en kilómetros
  - cómo se escribe ritmo
it:
  - quanto fa 12 per 7
  - converti 3 miglia in chilometri
  - come si scrive ritmo
nl:
  - hoeveel is 12 keer 7
  - hoeveel kilometer is 3 mijl
  - hoe schrijf je ritme
