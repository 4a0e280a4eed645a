version: 1
intents:
  Help:
    effect: answers
    frames:
      - abilities|help
      - abilities|help about topic
      - how topic
      - how_does topic works
      - help_with
      - {needs: also topic, after: Help}
