# These phrases are model-written.
version: 1
phrases:
  forget: >-
    (dimentica|cancella|elimina)[re] (la [nostra]|questa) (conversazione|chiacchierata|chat) | dimentica tutto |
    dimentica [tutto] (quello|ciò) che ([ti] ho [appena] detto|ci siamo detti|abbiamo detto) |
    [inizia|iniziamo|comincia] [una] nuova (conversazione|chat)
  forget_that: "dimenticalo | dimentica questo"
