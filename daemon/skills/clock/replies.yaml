version: 1
patterns:
  "It is {time}.": {de: "Es ist {time} Uhr.", fr: "Il est {time}."}
  "Today is {date}.": {de: "Heute ist {date}.", fr: "Nous sommes le {date}."}
  get time: {de: die Uhrzeit sagen, fr: donner l'heure}
  get date: {de: das Datum sagen, fr: donner la date}
