# These phrases are model-written.
version: 1
phrases:
  flip: "gooi[en] | werp[en] | opgooien | toss[en] | doe[n]"
  coin: "[een|de] munt[je] | {1..999:count} munten"
  heads_or_tails: "kop of munt | munt of kop | kruis of munt"
  call: "ik (kies|zeg|neem) (kop|munt)"
  decide: "om te (beslissen|zien wie begint)"
  times: "{1..999:times} keer"
  again: "[en] [<flip>] (nog (een keer|eens|een)|opnieuw)"
  roll: "gooi[en] | werp[en] | rol[len] | met"
  dice: "[een|de] dobbel(steen|stenen) | dobbel[en] | {1..999:count} dobbelstenen | [{1..999:count}] d {2..1000:sides}"
  sides: "met {2..1000:sides} (zijden|kanten|vlakken)"
  pick: "kies | kiezen | geef | noem[en] | bedenk[en] | genereer | trek"
  random: "willekeurig[e] | random"
  number: "[een] (getal|nummer|cijfer) | {1..999:count} [willekeurige] getallen"
  range: "(tussen|van) [de] {number:lowest} (en|tot [en met]) [de] {number:highest} | tot [en met] {number:highest} | onder [de] {number:below}"
  also: "en"
