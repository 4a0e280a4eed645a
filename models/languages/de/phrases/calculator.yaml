# These phrases are model-written.
version: 1
phrases:
  sum: "{sum:expression}"
  further_sum: "{further_sum:expression}"
  calculate:
    - "(was|wie[ ]viel) (ist|sind|macht|ergibt|ergeben|gibt) | (berechne|errechne|rechne|löse) [mir] |
      [aus|be]rechnen | aus | [das] ergebnis [von|aus] | [die] (lösung|antwort) [von|auf|für] | was kommt bei | raus
      | heraus | [die] gleichung"
  equals: "gleich | = | ergibt | macht | entspricht | entsprechen | ergeben"
  remainder: "[mit|und] [dem|der] rest | (was|wie[ ]viel[e]) bleib(t|en) [übrig]"
  help_with_maths:
    - "hilf mir (beim rechnen|bei mathe) | öffne den [taschen]rechner | (rechne|berechne) [mir] [et]was [aus] | löse
      (eine|diese) [mathe|rechen]aufgabe"
    - "löse [die|eine|diese|das] (rechnung|gleichung|mathe[ ](problem|aufgabe|frage))"
  also: "und | [und] (was|wie) ist [es] mit | jetzt | dann"
  convert:
    - "rechne | um | umrechnen | umgerechnet | konvertiere | wandle | umwandeln | [die] umrechnung [von] | (was|wie[
      ]viel) (ist|sind)"
  conversion:
    - "wie[ ]viel[e] {unit:target} (hat|haben|sind [in]|ist|passen in|ergeben) {quantity:source}"
    - "[wie[ ]viel[e]] {unit:target} pro {unit:source}"
  spell:
    - "(buchstabier[e] [mir] [mal] [bitte]|wie (schreibt|buchstabiert) (man|sich) [eigentlich]) [das wort|den namen] <word>"
    - "wie wird [das wort|der name] <word> (geschrieben|buchstabiert) | [das wort] <word> buchstabieren"
  spell_what: "buchstabier[e] [mir] (das|es|[et]was|ein wort) | wie schreibt man (das|es)"
  example: "wie in {quote:example} | im sinne von {quote:example}"
  another_word: "<also> {name:word}"
  amount: "{number:source}"
  source: "{quantity:source}"
  unit: "{unit:source}"
  target: "(in|nach|zu) {unit:target} | wie[ ]viel[e] {unit:target} [(ist|sind) das|hat|haben|wiegt|wiegen]"
  bare_target: "{unit:target}"
  word: "{word} | {label:word}"
