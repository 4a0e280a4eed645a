# These sentences are model-written.
version: 1
language: fr
intents:
  Describe:
    data:
      - metadata: {exact: true}
        sentences:
          - "(que vois-tu|qu'est-ce que tu vois|que voit la caméra)"
          - "(que vois-tu|qu'est-ce que tu vois|qui est|qu'y a-t-il) ((à|devant|dans) (la|le)|au) {camera}"
lists:
  camera:
    values: [porte, porte d'entrée, jardin, portail, garage]
