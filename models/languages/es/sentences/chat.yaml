# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  ForgetConversation:
    data:
      - metadata: {exact: true}
        sentences: ["(olvida|borra) (nuestra|la|esta) conversación"]
