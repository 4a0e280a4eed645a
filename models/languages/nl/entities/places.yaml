# The words around places, and the names of time zones. It is model-written.
version: 1
rules:
  likeliest:
    "(de|het) {namesakes:towns}":
  in_region:
    "{namesakes:towns} in [de|het] {namesakes:regions}": {may_lack: false}
  sign:
    "plus": 1
    "min": -1
  named_zone:
    "[de] oostkust": {name: oostkusttijd, zone: America/New_York}
    "[de] westkust": {name: westkusttijd, zone: America/Los_Angeles}
    "cet|midden-europese tijd": {name: Midden-Europese tijd, zone: Europe/Paris}
# Names beyond CLDR's, each with its name in the table of places.
names:
  VS: United States
  Amerika: United States
  Engeland: England
  Schotland: Scotland
  Groot-Brittannië: United Kingdom
  Holland: Netherlands
  Californië: California
  Den Haag: The Hague
  Antwerpen: Antwerp
  München: Munich
  Keulen: Köln
  Frankfurt: Frankfurt am Main
  Milaan: Milan
  Venetië: Venice
  Napels: Naples
  Genève: Geneva
  Peking: Beijing
  Kaapstad: Cape Town
