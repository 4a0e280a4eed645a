# These phrases are model-written.
version: 1
phrases:
  flip: "lanza[r|me] | tira[r] | echa[r|lo] | al aire | haz"
  coin: "[una|la] moneda | {1..999:count} monedas"
  heads_or_tails: "cara o (cruz|sello|ceca) | cruz o cara | águila o sol"
  call: "(elijo|pido|digo) (cara|cruz)"
  decide: "para (decidir|ver quién empieza)"
  times: "{1..999:times} veces"
  again: "[y] [<flip>] (otra vez|de nuevo|otr(o|a) [más]|una vez más)"
  roll: "lanza[r|me] | tira[r] | echa[r] | rueda"
  dice: "[un|el|los] dado[s] | {1..999:count} dados | [{1..999:count}] d {2..1000:sides}"
  sides: "(de|con) {2..1000:sides} (caras|lados)"
  pick: "elige | elegir | escoge[r] | dame | di[me] | piensa [en] | genera[r] | saca"
  random: "al azar | aleatorio[s] | cualquiera"
  number: "[un] número | {1..999:count} números"
  range: "(entre|de|del) [el] {number:lowest} (y|a|al) [el] {number:highest} | hasta [el] {number:highest} | menor (que|de) {number:below}"
  also: "y"
