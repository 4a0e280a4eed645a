# These phrases are model-written.
version: 1
phrases:
  words: "[:|,] {quote:phrase} [?|!|.] [,]"
  last_words: "[:|,] {quote:phrase}"
  into: "(en|al) {language}"
  say: >-
    cómo (se dice|digo|dices|decir|se diría|puedo decir|se traduce) | di | decir | tradu(ce|zca|cir)[me] | me traduces
  translate:
    - "(<say>|qué (es|significa)|cuál es la traducción de) [la (palabra|frase)] <words> <into>"
    - "cuál es la palabra en {language} para <last_words>"
    - "(<into> [,] <say>|<say> <into>) <last_words>"
  again: "[<say> eso|dilo|tradúcelo] <into>"
