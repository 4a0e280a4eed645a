# The words around places, and the names of time zones. It is model-written.
version: 1
rules:
  likeliest:
    "the {namesakes:towns}":
    "[the] {namesakes:towns} (time [zone]|timezone)":
  in_region:
    "{namesakes:towns} in [the] {namesakes:regions}": {may_lack: false}
  sign:
    "plus": 1
    "minus": -1
  named_zone:
    "eastern|east coast|est|e[.] s[.] t|edt|e[.] d[.] t": {name: Eastern Time, zone: America/New_York}
    "central european|cet|c[.] e[.] t|cest|c[.] e[.] s[.] t": {name: Central European Time, zone: Europe/Paris}
    "central|midwest|cst|c[.] s[.] t|cdt|c[.] d[.] t": {name: Central Time, zone: America/Chicago}
    "mountain|mst|m[.] s[.] t|mdt|m[.] d[.] t": {name: Mountain Time, zone: America/Denver}
    "pacific|west coast|western|pst|p[.] s[.] t|pdt|p[.] d[.] t": {name: Pacific Time, zone: America/Los_Angeles}
    "atlantic": {name: Atlantic Time, zone: America/Halifax}
    "british|bst|b[.] s[.] t": {name: British Time, zone: Europe/London}
    "irish": {name: Irish Time, zone: Europe/Dublin}
    "indian|ist|i[.] s[.] t": {name: India Time, zone: Asia/Kolkata}
    "japanese|jst|j[.] s[.] t": {name: Japan Time, zone: Asia/Tokyo}
    "aest|aedt": {name: Australian Eastern Time, zone: Australia/Sydney}
  universal_time:
    "greenwich mean": GMT
    "[coordinated] universal": UTC
  region:
    "{namesakes:towns} state":
    "[the] state of {namesakes:towns}":
  place:
    "[the] {time_zone:value} [standard|daylight [saving[s]]|summer] [time [zone]|[time]zone]":
# Names beyond CLDR's, each with its name in the table of places.
names:
  USA: United States
  U S A: United States
  US: United States
  U S: United States
  America: United States
  the States: United States
  UK: United Kingdom
  U K: United Kingdom
  Britain: United Kingdom
  Great Britain: United Kingdom
  Holland: Netherlands
  Korea: South Korea
  UAE: United Arab Emirates
  NZ: New Zealand
  Czech Republic: Czechia
  NYC: New York
  N Y C: New York
  NY: New York
  LA: Los Angeles
  L A: Los Angeles
  SF: San Francisco
  Vegas: Las Vegas
  DC: Washington
  D C: Washington
  Washington D C: Washington
  Rio: Rio de Janeiro
  Bangalore: Bengaluru
  Bombay: Mumbai
  Calcutta: Kolkata
  Madras: Chennai
  Kiev: Kyiv
  Cologne: Köln
  Frankfurt: Frankfurt am Main
  Saigon: Ho Chi Minh City
  Peking: Beijing
  Mecca: Makkah
  Seville: Sevilla
  Marrakech: Marrakesh
