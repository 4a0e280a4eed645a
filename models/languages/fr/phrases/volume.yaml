# These phrases are model-written.
version: 1
phrases:
  turn: mets | met | mettre | mettez | règl(e|er|ez) | chang(e|er|ez) | ajust(e|er|ez) | pass(e|er|ez)
  set: règl(e|er|ez) | chang(e|er|ez) | ajust(e|er|ez)
  sound: '[le] (volume|son) [sonore] [(du|des) haut[s]-parleur[s]]'
  speaker: '[le|les|mon] (haut[s]-parleur[s]|enceinte[s]) | [toutes] [les|tes] réponses'
  it: le | ça
  up: '[re]mont(e|er|ez) | augment(e|er|ez) | hauss(e|er|ez) | plus haut'
  down: '[a]baiss(e|er|ez) | diminu(e|er|ez) | rédui(s|re|sez) | plus bas'
  louder: plus fort
  quieter: moins fort | plus doucement | pas si fort | [c'est] trop fort
  more: encore [plus] | plus
  instead: '[non] [,] plutôt | non'
  mute: '[en|sur] (sourdine|muet|silencieux) | [en] mode (muet|silencieux)'
  silence: (tais-toi|silence) pendant {duration:length}
  'off': coup(e|er|ez) | étein(s|dre) | éteignez | désactiv(e|er|ez)
  length: (pendant|pour) {duration:length}
  microphone: '[le|ton] micro[phone]'
  unmute: (enlève|enlevez|désactive[z]|retire[z]) (la sourdine|le mode (muet|silencieux))
  back_on: remet(s|tre|tez) | réactiv(e|er|ez) | rétabli(s|r|ssez) | rallum(e|er|ez)
  music:
  - '[le (volume|son) de] [la|le|cette] (musique|chanson|radio|lecteur)':
      target: player
  voice:
  - (ta|votre) voix | (ton|votre) volume | parl(e|er|ez):
      target: voice
  top:
  - le plus fort possible | (sur|au) [le] (réglage|niveau) le plus fort:
      volume: 100
  step: '[de] ({0..100:step} (pour cent|pourcent|%)|{11..100:step}|{1..10:step_tenths})'
  amount: "{0..100:volume} (pour cent|pourcent|%) | {0..0:volume} | {11..100:volume} | [environ] {1..10:tenths} | <out_of_ten>"
  out_of_ten: "[environ] {1..10:tenths} (sur) {10..10:out_of}"
  much:
  - un [tout] [petit] peu | légèrement | un cran | d'un cran:
      size: small
  - beaucoup | bien:
      size: large
  number:
  - '<amount>'
  - moitié | moyen:
      volume: 50
  level:
  - (à | au | sur | à la) <amount>
  - (à | au | sur | à la) (moitié | moyen):
      volume: 50
  - (à | au | sur | à la) (max | maximum | fond):
      volume: 100
  - (à | au | sur | à la) (min | minimum):
      volume: 5
  extreme:
  - max | maximum | fond:
      volume: 100
  - min | minimum:
      volume: 5
