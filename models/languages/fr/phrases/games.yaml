# These phrases are model-written.
version: 1
phrases:
  flip: "lance[r|z] | jette | jeter | tire[r|z] | fai(s|re) | joue[r]"
  coin: "[une|la] pièce [de monnaie] | {1..999:count} pièces"
  heads_or_tails: "pile ou face | face ou pile"
  call: "je (prends|dis|choisis) (pile|face)"
  decide: "pour (décider|savoir qui commence)"
  times: "{1..999:times} fois"
  again: "[et] (encore [une fois]|relance[r]|recommence|un[e] autre)"
  roll: "lance[r|z] | jette | jeter | (fais|faire) rouler | roule[r]"
  dice: "(un|le|les) dé[s] | des dés | {1..999:count} dés | [{1..999:count}] d {2..1000:sides}"
  sides: "(à|de|avec) {2..1000:sides} faces"
  pick: "choisi(s|r|ssez) | donne[r|z] | tire[r|z] | pense à | génère | dis"
  random: "au hasard | aléatoire[s] | au sort"
  number: "[un] (nombre|chiffre|numéro) | {1..999:count} (nombres|numéros)"
  range: "(entre|de) {number:lowest} (et|à) {number:highest} | jusqu'à {number:highest} | inférieur à {number:below}"
  also: "et"
