# These phrases are model-written.
version: 1
phrases:
  words: "[:|,] {quote:phrase} [?|!|.] [,]"
  last_words: "[:|,] {quote:phrase}"
  into: "(en|vers (le|l')) {language}"
  say: >-
    comment (dit-on|on dit|dire|se dit|dis-tu|tu dis|je dis|est-ce qu'on dit|traduit-on|on traduit) | dis | dites |
    dire | tradui(s|sez|re) [moi]
  translate:
    - "(<say>|que veut dire|c'est quoi|quelle est la traduction (de|d')) [le mot|la phrase] <words> <into>"
    - "(quel est|c'est quoi) le mot [en] {language} pour [dire] <last_words>"
    - "(<into> [,] <say>|<say> <into>) <last_words>"
  again: "[<say> (ça|cela|le)] <into>"
