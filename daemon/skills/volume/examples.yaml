version: 1
en:
  - turn it up a bit
  - set the volume to 40
  - turn the music down by 20 percent
  - mute for 20 minutes
  - unmute
de:
  - lauter
  - Lautstärke auf 40 Prozent
  - Ton aus
fr:
  - monte le son
  - mets le volume à 40 pour cent
  - coupe le son
es:
  - sube el volumen
  - pon el volumen al 40 por ciento
  - quita el sonido
it:
  - alza il volume
  - volume al 40 per cento
  - togli l'audio
nl:
  - harder
  - zet het volume op 40 procent
  - geluid uit
