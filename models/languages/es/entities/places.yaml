# The words around places, and the names of time zones. It is model-written.
version: 1
rules:
  likeliest:
    "(el|la|los|las) {namesakes:towns}":
    "hora de {namesakes:towns}":
  in_region:
    "{namesakes:towns} en {namesakes:regions}": {may_lack: false}
  sign:
    "más": 1
    "menos": -1
  named_zone:
    "(hora|zona [horaria]) (central|del centro)": {name: hora del Centro, zone: America/Chicago}
    "(hora|zona [horaria]) del este|[la] costa este": {name: hora del Este, zone: America/New_York}
    "hora del pacífico|[la] costa oeste": {name: hora del Pacífico, zone: America/Los_Angeles}
    "cet|hora de europa central": {name: hora de Europa central, zone: Europe/Paris}
# Names beyond CLDR's, each with its name in the table of places.
names:
  EE UU: United States
  EEUU: United States
  Inglaterra: England
  Escocia: Scotland
  Gran Bretaña: United Kingdom
  Holanda: Netherlands
  Pekín: Beijing
  Ginebra: Geneva
  Venecia: Venice
  Florencia: Florence
  Nápoles: Naples
  Fráncfort: Frankfurt am Main
  Colonia: Köln
  Hamburgo: Hamburg
  Edimburgo: Edinburgh
  Nueva Delhi: New Delhi
  Río de Janeiro: Rio de Janeiro
  Mallorca: Palma
  Bombay: Mumbai
