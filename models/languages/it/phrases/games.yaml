# These phrases are model-written.
version: 1
phrases:
  flip: "lancia[re|mi] | tira[re] | fai | facciamo | gioca"
  coin: "[una|la] monet(a|ina) | {1..999:count} monete"
  heads_or_tails: "testa o croce | croce o testa"
  call: "(scelgo|dico|prendo) (testa|croce)"
  decide: "per (decidere|vedere chi inizia)"
  times: "{1..999:times} volte"
  again: "[e] [<flip>] (ancora [una volta]|di nuovo|un'altra volta|un altro|rilancia)"
  roll: "lancia[re|mi] | tira[re] | getta"
  dice: "[un|il] dado | [i] dadi | {1..999:count} dadi | [{1..999:count}] d {2..1000:sides}"
  sides: "(a|da|con) {2..1000:sides} facce"
  pick: "scegli[ere] | dammi | dimmi | pensa [a] | genera[re] | estrai"
  random: "a caso | casual(e|i) | qualsiasi"
  number: "[un] numero | {1..999:count} numeri"
  range: "(tra|fra|da) {number:lowest} (e|a) {number:highest} | fino a {number:highest} | minore di {number:below}"
  also: "e"
