# These phrases are model-written.
version: 1
phrases:
  stopwatch: "[de|een|mijn] (stop[ ]watch|chronometer)"
  it: "hem"
  start: "start[en] | begin | aanzetten | aan"
  let: "zet | laat | lopen"
  restart: "herstart[en] | [start] opnieuw"
  from_zero: "vanaf nul"
  time_me: "neem (de|mijn) tijd op | begin met timen | time mij"
  stop: "stop[pen] | pauzeer | pauzeren | stilzetten | stil | uit"
  stop_timing: "stop met timen | zet <stopwatch> (stil|uit|stop|op pauze)"
  done: "[ik ben] klaar"
  resume: "hervat[ten] | [ga] (verder|door) [met]"
  reset: "reset[ten] | wis[sen] | annuleer | op nul"
  read: "hoe lang | hoeveel tijd | loopt | [de] (stand|tijd|tussentijd) | waar"
  elapsed: "hoeveel tijd is er (verstreken|voorbij) | hoe lang (heb ik erover gedaan|duurde (het|dat)) | tussentijd"
