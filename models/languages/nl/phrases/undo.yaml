# These phrases are model-written.
version: 1
phrases:
  undo: >-
    ongedaan [maken] | terugdraaien | draai (dat|het) terug | undo | draai (dat|het) [maar|weer|maar weer] terug | neem
    (dat|het) terug | een stap terug | vergeet wat ik [net] zei
  undo_too: "maak | weer | ook | nog een keer | maar | even | toch"
  it: "dat | het | dit | de laatste (wijziging|actie|stap|opdracht) | het laatste | wat je net (deed|hebt gedaan)"
  the: de | die | het | mijn | de laatste
  thing:
    - {"<the> timer": {skill: timers}}
    - {"<the> (wekker|alarm)": {skill: alarms}}
    - {"<the> herinnering": {skill: reminders}}
  thing_back:
    - {"herstel <the> timer | (haal|zet) <the> timer terug": {skill: timers}}
    - {"herstel <the> (wekker|alarm) | haal <the> (wekker|alarm) terug": {skill: alarms}}
    - {"herstel <the> herinnering | (haal|zet) <the> herinnering terug": {skill: reminders}}
  put_back: (zet|haal) (dat|het|hem|ze|die) [weer] terug | herstel [dat|het]
  scratch: (annuleer|schrap) dat | toch [maar] niet
  unmeant: dat (wilde|bedoelde) ik niet | dat was (een vergissing|per ongeluk|fout|niet de bedoeling)
  regret: "oeps | nee | sorry | wacht | ho | oh | ach | wacht even"
  denial: nee | fout | dat klopt niet | je hebt me verkeerd verstaan
  said: ik (zei|bedoelde|bedoel|vroeg) {quote:words} | ik heb {quote:words} gezegd | het moet {quote:words} zijn
  unsaid: "[en] (niet|geen) {quote:wrong} | in plaats van {quote:wrong}"
  swap: >-
    (niet|geen) {quote:wrong} [,] maar {quote:words} | {things:words} , (niet|geen) {things:wrong} | {label:words} [,]
    (niet|geen) {label:wrong}
  item: "(nee|sorry) , {things:words} | maak er {things:words} van"
  what_was_heard: >-
    wat heb je [net] (gehoord|verstaan) | wat (hoorde|verstond) je [me zeggen] | wat (zei ik|heb ik [net] gezegd) [net] |
    herhaal wat ik zei | wat (dacht|denk) je dat ik zei | wat (hoorde|verstond) je [nou|net|daar] | wat heb je (nou|precies)
    (gehoord|verstaan)
  misheard: "nee [,] {label:words}"
  it_is: het (is|was) {things:words}
