# These phrases are model-written.
version: 1
phrases:
  the: "der | die | das | dem | den | mein[e|em|er|en] | unser[e|em|er|en]"
  at: "an | am | vor[m] | in | im | auf | bei[m] | durch | mit"
  see: >-
    was (siehst du|sehen Sie) [gerade] | was kannst du [gerade] sehen | was du [gerade] siehst | beschreib[e] [mir]
    [,] (was du siehst|das (Bild|Kamerabild)) | (schau|sieh) dich [mal] um
  who: >-
    (wer|was) (ist|steht|liegt|passiert) [denn] [da] [gerade] <at> | (ist|steht|liegt|siehst du) [da] [gerade]
    (jemand[en]|wer|etwas|was|ein (Paket|Auto)) <at> | (wer|was|ob jemand) [gerade] <at>
  who_too: "ist | steht | los | nach | an"
  look: "beschreib[e] [mir] | beschreiben | (schau|sieh|guck) [mal] [dir|nach] [mal] (<at>|auf)"
  check: "sieht | zeigt | zeig[e] [mir] | prüf[e] | check[e] | zu sehen"
  lens:
    - "[<the>] Kamera"
    - "[<the>] {name:camera} Kamera"
  camera:
    - "[<the>] {cameras:camera}"
    - {"[<the>] Tür[e]": {camera: Tür}}
    - {"[<the>] Haustür[e]": {camera: Haustür}}
    - {"[<the>] Hintertür": {camera: Hintertür}}
    - {"[<the>] Eingang": {camera: Eingang}}
    - {"[<the>] Tor": {camera: Tor}}
    - {"[<the>] Gartentor": {camera: Gartentor}}
    - {"[<the>] Einfahrt": {camera: Einfahrt}}
    - {"[<the>] Garten": {camera: Garten}}
    - {"[<the>] Hof": {camera: Hof}}
    - {"[<the>] Terrasse": {camera: Terrasse}}
    - {"[<the>] Garage[n]": {camera: Garage}}
  one:
    - "[<at>] [<the>] ({camera_words:camera}|{ordinal:nth})"
    - {"die letzte": {nth: -1}}
