# These phrases are model-written.
version: 1
phrases:
  stopwatch: "[die|eine|meine|der] stopp[ ]uhr"
  it: "sie | es"
  start: "start[e|en] | mach[e] | schalt[e] | an | ein | los | einschalten | anmachen | laufen [lassen]"
  restart: "neu (starten|start) | [starte] neu"
  from_zero: "(von|bei) (null|0|vorn[e])"
  time_me: "(stopp[e]|miss|nimm) [mal] (die|meine) zeit | zeit (stoppen|messen)"
  stop: "stopp[e|en] | stop | halt | anhalten | pausier(e|en) | pause | beende[n] | aus | ausschalten"
  stop_timing: "halt[e] <stopwatch> [bitte] an | (mach|schalt)[e] <stopwatch> aus"
  done: "[ich bin] fertig"
  resume: "weiter | fortsetzen | weiterlaufen [lassen] | fort"
  let: "lass | setz[e]"
  reset: "zurücksetzen | zurück | lösch(e|en) | abbrechen | nullen | auf (null|0)"
  read: "wie lange | wie[ ]viel zeit | läuft | [der] stand | [die] (zeit|zwischenzeit) | wo"
  elapsed: "wie[ ]viel zeit ist vergangen | wie lange (habe ich gebraucht|hat (das|es) gedauert) | zwischenzeit"
