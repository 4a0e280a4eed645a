# These phrases are model-written.
version: 1
phrases:
  turn: zet[ten] | doe | maak | draai[en] | stel | instellen | verander | mag | kan
  set: instellen | verander
  sound: '[het] (volume|geluid)'
  speaker: '[de] (speaker[s]|luidspreker[s])'
  it: het | hem | dat
  up: omhoog | hoger | verhoog | verhogen
  down: omlaag | lager | verlaag | verlagen | naar beneden
  louder: '[nog] (harder|luider)'
  quieter: '[nog] (zachter|stiller) | niet zo hard | [het is|dat is] te hard'
  more: '[nog] meer | nog een keer | nog'
  instead: '[nee] [,] (liever|maak er) | nee'
  mute: demp[en] | [op] (mute|stil)
  silence: wees {duration:length} stil
  'off': uit[zetten]
  length: '[voor|gedurende] {duration:length} [lang]'
  microphone: '[de|je] microfoon'
  unmute: unmute | dempen (opheffen|uit) | hef [het] dempen op
  back_on: '[weer] aan[zetten]'
  music:
  - '[het volume van] [de|het|dit] (muziek|nummer|liedje|radio|speler)':
      target: player
  voice:
  - je (stem|volume) | jezelf | praat | spreek | praten:
      target: voice
  top:
  - op zijn hardst | helemaal omhoog:
      volume: 100
  step: '[met] ({0..100:step} (procent|%)|{11..100:step}|{1..10:step_tenths})'
  amount: "{0..100:volume} (procent|%) | {0..0:volume} | {11..100:volume} | [ongeveer] {1..10:tenths} | <out_of_ten>"
  out_of_ten: "[ongeveer] {1..10:tenths} (van de) {10..10:out_of}"
  much:
  - een (beetje|tikje|stukje) | iets[je] | wat:
      size: small
  - veel | een stuk | flink:
      size: large
  number:
  - '<amount>'
  - half | de helft | halve kracht:
      volume: 50
  level:
  - (op [stand] | naar | tot) <amount>
  - (op [stand] | naar | tot) (half | de helft | halve kracht):
      volume: 50
  - (op [stand] | naar | tot) ([het] maximum | maximaal | max | vol):
      volume: 100
  - (op [stand] | naar | tot) ([het] minimum | minimaal):
      volume: 5
  extreme:
  - '[het] maximum | maximaal | max | vol':
      volume: 100
  - '[het] minimum | minimaal':
      volume: 5
