version: 1
language: en
intents:
  ForgetConversation:
    data:
      - metadata: {exact: true}
        sentences:
          - "(forget|clear|erase) [about] (our|the|this|that) (conversation|chat)"
          - "forget (everything|all) [(that|of that)]"
          - "forget (what|everything) (I|we) [just] (said|told you|talked about|asked)"
          - "[let's] start a new (conversation|chat)"
