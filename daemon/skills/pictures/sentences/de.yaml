# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal, gerade]
intents:
  Describe:
    data:
      - metadata: {exact: true}
        sentences:
          - "was (siehst du|sieht die Kamera)"
          - "(was siehst du|was ist|wer ist|wer steht|ist jemand) ((an|vor|in|auf) (der|dem)|am|im) {camera}"
lists:
  camera:
    values: [Tür, Haustür, Garten, Einfahrt, Garage]
