version: 1
intents:
  ForgetConversation:
    frames:
      - forget
      - {needs: forget_that, during: conversation}  # at other times it means "never mind"
