# These phrases are model-written.
version: 1
phrases:
  forget: >-
    (forget|clear|erase|delete|wipe|reset) [about] (our|the|this|that|my) [whole|last] (conversation|chat) [history] |
    forget (everything|all [that|of that]) | forget (what|everything) (I|we|I've|we've) [just] (said|told you|talked
    about|asked [you]|discussed) | (start|begin) a (new|fresh) (conversation|chat) | new (conversation|chat)
  forget_that: "forget [about] that"
