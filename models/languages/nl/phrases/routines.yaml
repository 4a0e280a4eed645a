# These phrases are model-written.
version: 1
phrases:
  good_morning: "goede[ ]morgen | goeie[ ]morgen | start mijn dag"
  good_night: "welterusten | goede[ ]nacht | slaap lekker"
  run: "start[en] | voer | uit[voeren] | activeer"
  routine: "[de|mijn] routine"
  everyone: "allemaal | iedereen"
  named: "[de|mijn] {routines:name}"
  list_routines: "welke routines (zijn er|heb ik)"
  my_day: wat staat er vandaag op de planning | hoe ziet mijn dag eruit
