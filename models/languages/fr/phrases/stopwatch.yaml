# These phrases are model-written.
version: 1
phrases:
  stopwatch: "[le|un|mon] chronomètre"
  it: "le"
  start: "lance[r|z] | démarre[r|z] | met(s|tre) [en (marche|route)] | déclenche | active[r]"
  restart: "relance[r] | redémarre[r]"
  from_zero: "(à|de) zéro"
  time_me: "chronomètre (moi|nous) | commence à chronométrer"
  stop: "arrête[r|z] | stop[pe|per] | [mets] [en] pause | coupe[r]"
  stop_timing: "arrête de chronométrer | mets <stopwatch> en pause"
  done: "[j'ai] (fini|terminé)"
  resume: "reprend(s|re) | continue[r]"
  reset: "remet(s|tre) | réinitialise[r] | efface[r] | annule[r] | supprime[r]"
  read: "[depuis] combien de temps | où en est | tourne | [le] temps | affiche"
  elapsed: "combien de temps (s'est écoulé|j'ai mis|ai-je mis) | [le] temps écoulé"
