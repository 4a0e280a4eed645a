# These phrases are model-written.
version: 1
phrases:
  good_morning: "[einen schönen] guten Morgen | moin [moin] | starte meinen Tag | schönen guten Morgen | guten Morgen auch"
  good_night: "gute Nacht"
  run: "starte[n] | führ[e] | aus[führen] | aktivier[e]"
  routine: "[die] Routine"
  everyone: "zusammen | allerseits | schlaf gut"
  named: "[die|meine] {routines:name}"
  list_routines: "welche Routinen (gibt es|habe ich|kennst du)"
  my_day: was steht heute an | wie sieht mein Tag aus
