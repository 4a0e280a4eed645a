# These phrases are model-written.
version: 1
phrases:
  turn: mach[e|en] | stell[e|en] | dreh[e|en] | setz[e|en] | schalt[e|en] | regel | änder[e|n] | einstellen | sei
  set: änder[e|n] | einstellen
  sound: '[die|den|der] (Lautstärke|Ton|Sound) [der|des|vom] [Lautsprecher[s]]'
  speaker: '[die|den] Lautsprecher[n] | [alle] [deine] Antworten'
  it: es | das
  up: hoch | rauf | höher | erhöh[e|en] | aufdrehen | hochdrehen
  down: runter | herunter | niedriger | senk[e|en] | verringer[e|n] | reduzier[e|en] | runterdrehen
  louder: '[noch] lauter'
  quieter: '[noch] leiser | nicht so laut | [das ist|es ist] zu laut'
  more: '[noch] mehr | noch [ein]mal | noch | weiter'
  instead: '[nein] [,] (lieber|doch lieber) | nein'
  mute: stumm[schalten] | lautlos | Stummschaltung [an|ein]
  silence: sei (still|ruhig) für {duration:length}
  'off': aus[schalten|machen] | abschalten | abstellen
  length: '[für] [die nächste[n]] {duration:length} [lang]'
  microphone: '[das|dein] (Mikro|Mikrofon)'
  unmute: '[die] Stummschaltung (aus|aufheben|beenden|ausschalten) | (heb[e]|beende) die Stummschaltung [auf]'
  back_on: '[wieder] (an|ein)[schalten|machen]'
  music:
  - '[die|das|den] (Musik|Lied|Song|Radio|Player) | [die] Musiklautstärke':
      target: player
  voice:
  - deine (Lautstärke|Stimme) | dich | sprich | rede | sprechen | reden:
      target: voice
  top:
  - ganz (laut|hoch) | auf die lauteste (Stufe|Einstellung) | voll auf[drehen]:
      volume: 100
  step: '[um] ({0..100:step} (Prozent|%)|{11..100:step}|{1..10:step_tenths})'
  amount: "{0..100:volume} (Prozent|%) | {0..0:volume} | {11..100:volume} | [etwa|ungefähr|so] {1..10:tenths} | <out_of_ten>"
  out_of_ten: "[etwa|ungefähr|so] {1..10:tenths} (von) {10..10:out_of}"
  much:
  - ein (bisschen|wenig|Stück|Tick) | etwas | bisschen:
      size: small
  - viel | deutlich:
      size: large
  number:
  - '<amount>'
  - halb[e] | [die] Hälfte | mittel:
      volume: 50
  level:
  - (auf [Stufe]) <amount>
  - (auf [Stufe]) (halb[e] | [die] Hälfte | mittel):
      volume: 50
  - (auf [Stufe]) ([das] Maximum | maximal[e] | voll[e]):
      volume: 100
  - (auf [Stufe]) ([das] Minimum | minimal[e]):
      volume: 5
  extreme:
  - '[das] Maximum | maximal[e] | voll[e]':
      volume: 100
  - '[das] Minimum | minimal[e]':
      volume: 5
