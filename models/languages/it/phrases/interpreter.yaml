# These phrases are model-written.
version: 1
phrases:
  words: "[:|,] {quote:phrase} [?|!|.] [,]"
  last_words: "[:|,] {quote:phrase}"
  into: "(in|all') {language}"
  say: "come (si dice|dico|dici|dire|si direbbe|posso dire|si traduce) | dire | tradu(ci|rre|cimi|rmi) | mi traduci"
  translate:
    - "(<say>|di'|[che] cosa (vuol dire|significa)|qual è la traduzione di) [la (parola|frase)] <words> [dall'italiano] <into>"
    - "qual è la parola [in] {language} per [dire] <last_words>"
    - "(<into> [,] <say>|<say> <into>) <last_words>"
  again: "[come si dice|dillo|traducilo] <into>"
