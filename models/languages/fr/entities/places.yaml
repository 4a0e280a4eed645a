# The words around places, and the names of time zones. It is model-written.
version: 1
rules:
  likeliest:
    "(le|la|les|l') {namesakes:towns}":
    "heure (de|du|d') {namesakes:towns}":
  in_region:
    "{namesakes:towns} (en|au|aux) {namesakes:regions}": {may_lack: false}
  sign:
    "plus": 1
    "moins": -1
  named_zone:
    "(heure|fuseau [horaire]) (central[e]|du centre)": {name: heure du Centre, zone: America/Chicago}
    "(heure|fuseau [horaire]) de l'est|[la] côte est": {name: heure de l'Est, zone: America/New_York}
    "heure du pacifique|[la] côte ouest": {name: heure du Pacifique, zone: America/Los_Angeles}
    "cet|heure d'europe centrale": {name: heure d'Europe centrale, zone: Europe/Paris}
# Names beyond CLDR's, each with its name in the table of places.
names:
  USA: United States
  Amérique: United States
  Angleterre: England
  Écosse: Scotland
  Grande-Bretagne: United Kingdom
  Hollande: Netherlands
  Californie: California
  Floride: Florida
  Pékin: Beijing
  Genève: Geneva
  Venise: Venice
  Barcelone: Barcelona
  Séville: Sevilla
  Francfort: Frankfurt am Main
  Cologne: Köln
  Hambourg: Hamburg
  Édimbourg: Edinburgh
  Marrakech: Marrakesh
  Le Cap: Cape Town
  Bombay: Mumbai
