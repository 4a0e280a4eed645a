# The words around places, and the names of time zones. It is model-written.
version: 1
rules:
  likeliest:
    "(il|lo|la|l'|gli|i|le) {namesakes:towns}":
    "ora di {namesakes:towns}":
  in_region:
    "{namesakes:towns} (in|nel|negli) {namesakes:regions}": {may_lack: false}
  sign:
    "più": 1
    "meno": -1
  named_zone:
    "[la] costa (est|orientale)": {name: ora della costa orientale, zone: America/New_York}
    "[la] costa (ovest|occidentale)": {name: ora del Pacifico, zone: America/Los_Angeles}
    "cet|ora dell'europa centrale": {name: ora dell'Europa centrale, zone: Europe/Paris}
# Names beyond CLDR's, each with its name in the table of places.
names:
  USA: United States
  America: United States
  Inghilterra: England
  Scozia: Scotland
  Gran Bretagna: United Kingdom
  Olanda: Netherlands
  Milano: Milan
  Napoli: Naples
  Torino: Turin
  Firenze: Florence
  Venezia: Venice
  Genova: Genoa
  Pechino: Beijing
  Ginevra: Geneva
  Barcellona: Barcelona
  Monaco di Baviera: Munich
  Francoforte: Frankfurt am Main
  Colonia: Köln
  Amburgo: Hamburg
  Nuova Delhi: New Delhi
  Nizza: Nice
