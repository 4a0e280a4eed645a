# These phrases are model-written.
version: 1
phrases:
  forget: >-
    (olvida|borra|elimina)[r] (nuestra|la|esta|el|este) (conversación|charla|chat) | olvídate de (nuestra|la|esta)
    (conversación|charla) | olvída[lo] todo [eso] | olvida [todo] lo que ([te] (he dicho|dije)|acabo de decir|hemos
    hablado) | [empieza|empecemos|inicia] [una] (nueva conversación|conversación nueva)
  forget_that: "olvida eso"
