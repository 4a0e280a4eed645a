# One phrase holds the whole request, so that every word after the rooms stays in the message.
version: 1
intents:
  Announce:
    one_command: true
    verbatim: true
    frames:
      - announce
      - announce_later
      - announce_nothing
      - {needs: message, asked: message}
