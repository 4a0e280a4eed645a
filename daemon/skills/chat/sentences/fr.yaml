# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  ForgetConversation:
    data:
      - metadata: {exact: true}
        sentences: ["(oublie[z]|efface[z]) (notre|la|cette) conversation"]
