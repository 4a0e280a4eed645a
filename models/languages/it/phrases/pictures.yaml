# These phrases are model-written.
version: 1
phrases:
  the: "il | lo | la | l' | il mio | la mia"
  at: "[davanti|fuori] (a|al|alla|all') | in | nel[la|l'] | sul[la|l'] | dal[la|l'] | con"
  see: >-
    ([che] cosa|che|quello che) (vedi|stai vedendo|riesci a vedere) | descrivi[mi] ((quello|ciò) che vedi|cosa
    vedi|l'immagine|la scena) | guardati (intorno|attorno)
  who: >-
    [guarda] (chi (c'è|è|sta|suona)|([che] cosa|che) (c'è|succede|sta succedendo|si vede)) <at> | [guarda] [se]
    (c'è|vedi) (qualcuno|qualcosa|un pacco|una macchina) <at>
  look: "descriv(i|imi|ere) | guarda[re] [<at>] | dai un'occhiata <at>"
  check: "vede | mostra[mi] | fammi vedere | controlla | inquadra"
  lens:
    - "[<the>] <device> [del[la|l']]"
    - "[<the>] <device> del[la|l'] {name:camera}"
  device: "telecamera | videocamera"
  camera:
    - "[<the>] {cameras:camera}"
    - {"[<the>] porta": {camera: porta}}
    - {"[<the>] porta d'ingresso": {camera: porta d'ingresso}}
    - {"[<the>] porta sul retro": {camera: porta sul retro}}
    - {"[<the>] ingresso": {camera: ingresso}}
    - {"[<the>] portone": {camera: portone}}
    - {"[<the>] cancello": {camera: cancello}}
    - {"[<the>] vialetto": {camera: vialetto}}
    - {"[<the>] giardino": {camera: giardino}}
    - {"[<the>] cortile": {camera: cortile}}
    - {"[<the>] terrazza": {camera: terrazza}}
    - {"[<the>] garage": {camera: garage}}
  one:
    - "[quella (del[la|l']|sul|di)] [<the>] ({camera_words:camera}|{ordinal:nth})"
    - {"l'ultima": {nth: -1}}
