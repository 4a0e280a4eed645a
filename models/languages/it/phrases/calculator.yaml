# These phrases are model-written.
version: 1
phrases:
  sum: "{sum:expression}"
  further_sum: "{further_sum:expression}"
  calculate:
    - "quant(o|'|i) (fa|fanno|è|sono|vale|viene|dà) | calcola[mi|re] | risolv(i|ere) | [il] risultato [di] | [la]
      (risposta|soluzione) [a|di] | [il] valore di"
  equals: "uguale [a] | = | equival(e|gono) [a] | corrispond(e|ono) [a] | fanno"
  remainder: "[con|col|e] [il] resto | quanto (avanza|resta)"
  help_with_maths: "aiutami con (la matematica|un calcolo) | apri la calcolatrice | fai un calcolo"
  also: "e | e invece | invece | ora | poi"
  convert: "converti[mi|re] | trasforma | [la] conversione [di|da] | quant(o|i) (fa|fanno|è|sono) | a quanto"
  conversion:
    - "[a] quant(i|e) {unit:target} (ci sono in|sono|fanno|fa|ha|equival(e|gono)|corrispond(e|ono)) {quantity:source}"
    - "quant(i|e) {unit:target} per {unit:source}"
  spell:
    - "(come si (scrive|compita)|compita[mi]|(fai|fammi) lo spelling (di|della|del)) [[la] parola|[il] nome] <word>"
  spell_what: "come si scrive questo | ((fai|fammi) lo spelling di|compita[mi]) una parola"
  example: "come in {quote:example}"
  another_word: "<also> {name:word}"
  amount: "{number:source}"
  source: "{quantity:source}"
  unit: "{unit:source}"
  target: "(in|a) {unit:target} | quant(i|e) {unit:target} [sono|pesa|ci sono]"
  bare_target: "{unit:target}"
  word: "{word} | {label:word}"
