# Example requests in Dutch, by skill. They are model-written.
alarms:
  - "wek me morgen om 7 uur"
  - "welke wekkers heb ik"
  - "verwijder de wekker"
announcements:
  - "zeg tegen iedereen dat het eten klaar is"
calculator:
  - "hoeveel is 12 keer 7"
  - "hoeveel kilometer is 3 mijl"
  - "hoe schrijf je ritme"
calendar:
  - "wat staat er vandaag in mijn agenda"
chat:
  - "wie was Marie Curie"
  - "vergeet ons gesprek"
clock:
  - "hoe laat is het"
  - "hoe laat is het in Tokio"
  - "hoeveel dagen nog tot Kerstmis"
help:
  - "wat kun je allemaal"
  - "hulp bij lijsten"
homework:
  - "wat is de hoofdstad van Peru"
  - "hoe oud is iemand die op 3 mei 1990 geboren is"
interpreter:
  - "hoe zeg je goedemorgen in het Engels"
kitchen:
  - "hoeveel weegt een kop bloem"
  - "de helft van drie kwart kop"
lists:
  - "zet melk op de boodschappenlijst"
  - "wat staat er op de boodschappenlijst"
  - "haal melk van de boodschappenlijst"
media:
  - "speel muziek"
  - "volgende nummer"
  - "welk nummer is dit"
  - "stop de muziek over twintig minuten"
pictures:
  - "wat zie je"
  - "wie staat er voor de deur"
reminders:
  - "herinner me om 18 uur aan het vuilnis"
  - "welke herinneringen heb ik"
timers:
  - "zet een timer voor 10 minuten"
volume:
  - "harder"
  - "zet het volume op 40 procent"
  - "geluid uit"
weather:
  - "wat voor weer wordt het morgen"
  - "gaat het vandaag regenen"
