# These phrases are model-written.
version: 1
phrases:
  the: "el | la | mi | nuestr(o|a)"
  at: "en | por | con | (delante|enfrente|fuera) (de|del) | frente (a|al)"
  see: "[lo] qué (ves|estás viendo|puedes ver) | describe[me] (lo que ves|la (imagen|escena)) | mira a tu alrededor"
  who: >-
    [mira] (quién (está|hay|es|anda)|qué (hay|pasa|está pasando|se ve)) <at> | quién llama a | [mira] [si] (hay|ves
    [a]) (alguien|algo|(un|algún) (paquete|coche)) <at>
  look: "describ(e|ir)[me] | mira[r] [<at>] | echa un vistazo (a|al|en)"
  check: "ve | muestra[me] | enséñame | comprueba | revisa"
  lens:
    - "[<the>] cámara [de|del]"
    - "[<the>] cámara (de [la]|del) {name:camera}"
  camera:
    - "[<the>] {cameras:camera}"
    - {"[<the>] puerta": {camera: puerta}}
    - {"[<the>] puerta principal": {camera: puerta principal}}
    - {"[<the>] puerta trasera": {camera: puerta trasera}}
    - {"[<the>] entrada": {camera: entrada}}
    - {"[<the>] portal": {camera: portal}}
    - {"[<the>] porche": {camera: porche}}
    - {"[<the>] verja": {camera: verja}}
    - {"[<the>] jardín": {camera: jardín}}
    - {"[<the>] patio": {camera: patio}}
    - {"[<the>] terraza": {camera: terraza}}
    - {"[<the>] garaje": {camera: garaje}}
  one:
    - "[la (de|del)] [<the>] ({camera_words:camera}|{ordinal:nth})"
    - {"la última": {nth: -1}}
