# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  ForgetConversation:
    data:
      - metadata: {exact: true}
        sentences: ["(vergiss|lösche) (unser|das|dieses) Gespräch"]
