# One phrase holds the whole request, so that a "please" within it stays in what is translated.
version: 1
intents:
  Translate:
    effect: answers
    one_command: true
    verbatim: true
    frames:
      - translate
      - {needs: again, after: Translate}
