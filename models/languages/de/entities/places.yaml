# The words around places, and the names of time zones. It is model-written.
version: 1
rules:
  likeliest:
    "(der|die|das|dem|den) {namesakes:towns}":
  in_region:
    "{namesakes:towns} in [der|den] {namesakes:regions}": {may_lack: false}
  sign:
    "plus": 1
    "minus": -1
  named_zone:
    "zentrale[n|r] (zeit[zone]|uhrzeit)": {name: Central Time, zone: America/Chicago}
    "ostküstenzeit|[der] ostküste|östliche[n|r] (zeit[zone]|standardzeit)": {name: Ostküstenzeit, zone: America/New_York}
    "westküstenzeit|[der] westküste|(westliche|pazifische)[n|r] zeit[zone]": {name: Westküstenzeit, zone: America/Los_Angeles}
    "mez|mesz|mitteleuropäische[r|n] zeit": {name: Mitteleuropäische Zeit, zone: Europe/Paris}
# Names beyond CLDR's, each with its name in the table of places.
names:
  USA: United States
  Amerika: United States
  Großbritannien: United Kingdom
  Schottland: Scotland
  Holland: Netherlands
  Kalifornien: California
  München: Munich
  Nürnberg: Nuremberg
  Frankfurt: Frankfurt am Main
  Mailand: Milan
  Venedig: Venice
  Neapel: Naples
  Florenz: Florence
  Genf: Geneva
  Peking: Beijing
  Neu-Delhi: New Delhi
  Kapstadt: Cape Town
  Krakau: Kraków
  Straßburg: Strasbourg
  Nizza: Nice
  Mallorca: Palma
