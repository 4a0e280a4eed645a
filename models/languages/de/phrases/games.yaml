# These phrases are model-written.
version: 1
phrases:
  flip: "wirf | werf[e|en] | schmeiß | mach[e|en] | schnipp"
  coin: "[eine|die] münze | [einen] münzwurf | {1..999:count} münzen"
  heads_or_tails: "kopf oder zahl | zahl oder kopf"
  call: "ich (nehme|sage|wähle) (kopf|zahl)"
  decide: "(lass uns|wir) entscheiden | wer anfängt | ich brauche"
  times: ["{1..999:times} mal", {zweimal: {times: 2}}, {dreimal: {times: 3}}]
  again: "[und] [<flip>|<roll>] (noch[ ]mal|noch einmal|noch eine)"
  roll: "wirf | werf[e|en] | roll[e|en] | würfel[e|n] | würfle | mit"
  dice:
    - "würfel[e|n] | würfle | {1..999:count} würfel[n] | [{1..999:count}] (w|d) {2..1000:sides}"
    - "{2..1000:sides} seitige[n|m|r] würfel"
  sides: "mit {2..1000:sides} seiten"
  pick: "wähl[e|en] | (nenn|sag|gib)[e] | denk[e] dir | such[e] [dir] | aus | zieh[e] | generiere | erzeuge | ich brauche"
  random: "zufällig[e] | beliebige | irgendeine"
  number: "zahl | zufallszahl | {1..999:count} [zufällige] (zahlen|zufallszahlen)"
  range: "(zwischen|von) {number:lowest} (und|bis) {number:highest} | bis [zu] {number:highest} | unter {number:below}"
  any_number: "zufallszahl"
  also: "und"
