# Example requests in French, by skill. They are model-written.
alarms:
  - "réveille-moi demain à 7 heures"
  - "quels sont mes réveils"
  - "annule le réveil"
announcements:
  - "dis à tout le monde que le dîner est prêt"
calculator:
  - "combien font 12 fois 7"
  - "convertis 3 miles en kilomètres"
  - "comment s'écrit rythme"
calendar:
  - "qu'y a-t-il dans mon agenda aujourd'hui"
chat:
  - "qui était Marie Curie"
  - "oublie notre conversation"
clock:
  - "quelle heure est-il"
  - "quelle heure est-il à Tokyo"
  - "combien de jours avant Pâques"
help:
  - "que sais-tu faire"
  - "aide sur les listes"
homework:
  - "quelle est la capitale du Pérou"
  - "quel âge a une personne née le 3 mai 1990"
interpreter:
  - "comment dit-on bonjour en anglais"
kitchen:
  - "combien pèse une tasse de farine"
  - "la moitié de trois quarts de tasse"
lists:
  - "ajoute du lait à la liste de courses"
  - "lis la liste de courses"
  - "enlève le lait de la liste de courses"
  - "vide la liste de courses"
media:
  - "mets de la musique"
  - "joue du jazz"
  - "chanson suivante"
  - "quelle est cette chanson"
  - "arrête la musique dans vingt minutes"
pictures:
  - "que vois-tu"
  - "qui est à la porte"
reminders:
  - "rappelle-moi de sortir les poubelles à 18 heures"
  - "quels sont mes rappels"
timers:
  - "mets un minuteur de 10 minutes"
  - "combien de temps reste-t-il"
  - "mets le minuteur en pause"
  - "annule le minuteur"
volume:
  - "monte le son"
  - "mets le volume à 40 pour cent"
  - "coupe le son"
weather:
  - "quel temps fera-t-il demain"
  - "va-t-il pleuvoir aujourd'hui"
