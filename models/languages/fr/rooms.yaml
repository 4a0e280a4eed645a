# How a request names a room, in a home that has several. These phrases are model-written.
# Each skill below gets `phrases`, and the templates under its name are added to its own phrases.
version: 1
phrases:
  a_room: "[le|la|les|l|ma|mon|notre] {rooms:room}"
  at_room: "(dans|pour|de|du|au|à) <a_room>"
  everyone: "[à] (tout le monde|tous|toute la (maison|famille)|toutes les pièces)"
  everywhere: "partout | dans (toutes les pièces|toute la maison|chaque pièce)"
  in_room:
    - "<at_room> | et [dans|pour|de|du|au|à] <a_room>"
    - {"<everywhere>": {room: "*"}}
    - {"ici | dans cette pièce": {room: this room}}
skills:
  announcements: {}
  basics: {}
  timers:
    one: "[celui|celle] <at_room> | <a_room>"
  alarms:
    one: "[celui|celle] <at_room> | <a_room>"
    wake:
      - "réveill(e|ez|er) <a_room>"
      - {"réveill(e|ez|er) <everyone>": {room: "*"}}
  reminders:
    one: "[celui|celle] <at_room> | <a_room>"
    new: "[<a>] [nouveau] <noun> dans <a_room>"
    remind:
      - "rappel[l](e|ez) ((à|au) <a_room>|(moi|nous) dans <a_room>)"
      - {"rappel[l](e|ez) <everyone>": {room: "*"}}
