# These phrases are model-written.
version: 1
phrases:
  the: "le | la | l' | mon | ma | notre"
  at: "à | au | devant | dans | sur | avec | par"
  see: >-
    que (vois-tu|voyez-vous) | qu'est-ce que (tu vois|vous voyez) | tu vois quoi | ce que tu vois | décri(s|vez|re)
    [moi] (ce que tu vois|l'image|la scène) | regarde autour de toi
  who: >-
    [regarde] (qui est [là|ce]|qui est-ce qui est|c'est qui|qui sonne|qu'y a-t-il|qu'est-ce qu'il y a|il y a quoi|que
    se passe-t-il|qu'est-ce qui se passe|ce qu'il y a|ce qui se passe) <at> | (y a-t-il|[est-ce qu'|s'] il y a|y
    a|vois-tu|[est-ce que] tu vois) (quelqu'un|quelque chose|un colis|une voiture) <at>
  look: "décri(s|vez|re) [moi] | regarde[z|r] [<at>] | jette un œil <at>"
  check: "voit | montre [moi] | vérifie"
  lens:
    - "[<the>] caméra [de|du]"
    - "[<the>] caméra (de [la|l']|du) {name:camera}"
  camera:
    - "[<the>] {cameras:camera}"
    - {"[<the>] porte": {camera: porte}}
    - {"[<the>] porte d'entrée": {camera: porte d'entrée}}
    - {"[<the>] porte de derrière": {camera: porte de derrière}}
    - {"[<the>] entrée": {camera: entrée}}
    - {"[<the>] portail": {camera: portail}}
    - {"[<the>] allée": {camera: allée}}
    - {"[<the>] jardin": {camera: jardin}}
    - {"[<the>] cour": {camera: cour}}
    - {"[<the>] terrasse": {camera: terrasse}}
    - {"[<the>] garage": {camera: garage}}
  one:
    - "[celle (de|du|d')] [<the>] ({camera_words:camera}|{ordinal:nth})"
    - {"la dernière": {nth: -1}}
