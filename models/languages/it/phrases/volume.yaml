# These phrases are model-written.
version: 1
phrases:
  turn: mett(i|ere|a) | impost(a|are) | regol(a|are) | port(a|are) | cambi(a|are) | fai
  set: impost(a|are) | regol(a|are) | cambi(a|are)
  sound: '[il|l''] (volume|audio|suono)'
  speaker: '[l''|gli|le|la] (altoparlant(e|i)|cass(a|e))'
  it: lo
  up: alz(a|are|i) | aument(a|are|i) | su
  down: abbass(a|are|i) | diminui(sci|re) | ridu(ci|rre) | giù
  louder: più (forte|alto) | alzalo
  quieter: più (piano|basso) | meno forte | abbassalo | [è] troppo (forte|alto)
  more: ancora | [ancora] di più
  instead: '[no] [,] (anzi|meglio) | no'
  mute: '[in] muto | silenzi(a|are) | [in] modalità silenziosa'
  silence: (stai zitt(o|a)|silenzio) per {duration:length}
  'off': togli[ere] | spegn(i|ere) | disattiv(a|are)
  length: per {duration:length}
  microphone: '[il] microfono'
  unmute: (togli|disattiva) il (muto|silenzioso)
  back_on: '[ri]attiv(a|are) | rimett(i|ere) | riaccend(i|ere)'
  music:
  - '[il volume (della|del)] [la|il|questa] (musica|canzone|radio|lettore)':
      target: player
  voice:
  - '[la] tua voce | [il] tuo volume | parl(a|are)':
      target: voice
  top:
  - a palla:
      volume: 100
  step: '[di | del] ({0..100:step} (per cento|percento|%)|{11..100:step}|{1..10:step_tenths})'
  amount: "{0..100:volume} (per cento|percento|%) | {0..0:volume} | {11..100:volume} | [circa] {1..10:tenths} | <out_of_ten>"
  out_of_ten: "[circa] {1..10:tenths} (su) {10..10:out_of}"
  much:
  - un (po'|pochino|poco|pelo) | leggermente:
      size: small
  - molto | parecchio:
      size: large
  number:
  - '<amount>'
  - metà | medio:
      volume: 50
  level:
  - (a | al | alla | sul) <amount>
  - (a | al | alla | sul) (metà | medio):
      volume: 50
  - (a | al | alla | sul) (massimo):
      volume: 100
  - (a | al | alla | sul) (minimo):
      volume: 5
  extreme:
  - massimo:
      volume: 100
  - minimo:
      volume: 5
