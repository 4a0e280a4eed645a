# These phrases are model-written.
version: 1
phrases:
  turn: pon[er|ga|me] | ajust(a|ar|e) | cambi(a|ar|e) | deja | establece
  set: ajust(a|ar|e) | cambi(a|ar|e)
  sound: '[el] (volumen|sonido|audio) [(del|de los) altavo(z|ces)]'
  speaker: '[el|los] altavo(z|ces) | [todas] [las|tus] respuestas'
  it: lo | eso
  up: sub(e|ir|a|ele|eme) | aument(a|ar|e) | arriba
  down: baj(a|ar|e|ale|ame) | disminu(ye|ir|ya) | reduc(e|ir) | abajo
  louder: '[ponlo] más (alto|fuerte|volumen) | súbelo'
  quieter: '[ponlo] más (bajo|bajito|flojo|suave) | menos volumen | bájalo | no tan alto | [está] (demasiado|muy) alto'
  more: más | otra vez | aún más
  instead: '[no] [,] mejor | no'
  mute: silenci(a|ar|e|ate|alo) | (en|modo) silencio | mutea[r]
  silence: (guarda silencio|cállate|silencio) (durante|por) {duration:length} | guarda silencio
  'off': quit(a|ar|e) | apag(a|ar|ue) | desactiv(a|ar|e) | sin
  length: (durante|por) {duration:length}
  microphone: '[el|tu] micro[fono]'
  unmute: (quita|desactiva) el [modo] silencio | deja de silenciar
  back_on: '[re]activ(a|ar|e) | vuelve a (poner|activar) | devuelve | enciende | pon'
  music:
  - '[el volumen (de|a)] [la|el|esta] (música|canción|radio|reproductor)':
      target: player
  voice:
  - tu (voz|volumen) | habl(a|ar|e|ame):
      target: voice
  top:
  - lo más alto posible:
      volume: 100
  step: '[en | un] ({0..100:step} (por ciento|%)|{11..100:step}|{1..10:step_tenths})'
  amount: "{0..100:volume} (por ciento|%) | {0..0:volume} | {11..100:volume} | [unos|más o menos] {1..10:tenths} | <out_of_ten>"
  out_of_ten: "[unos|más o menos] {1..10:tenths} (de|sobre) {10..10:out_of}"
  much:
  - un (poco|poquito|pelín) | ligeramente:
      size: small
  - mucho | bastante:
      size: large
  number:
  - '<amount>'
  - mitad | medio:
      volume: 50
  level:
  - (a | al | a la | en) <amount>
  - (a | al | a la | en) (mitad | medio):
      volume: 50
  - (a | al | a la | en) (máximo | tope):
      volume: 100
  - (a | al | a la | en) (mínimo):
      volume: 5
  extreme:
  - máximo | tope:
      volume: 100
  - mínimo:
      volume: 5
