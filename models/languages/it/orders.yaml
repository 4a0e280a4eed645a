# These words are model-written. en/orders.yaml explains the keys.
version: 1
talking_verbs: >-
  spiega spiegami descrivi descrivimi racconta raccontami dimmi scrivi scrivimi elenca definisci suggerisci
  suggeriscimi consiglia consigliami riassumi confronta traduci insegnami immagina inventa componi recita canta
  indovina pensa parla parlami
acting_verbs: >-
  regola regolare imposta impostare alza alzare abbassa abbassare cambia cambiare ordina ordinare compra comprare
  prenota prenotare paga pagare ricordami svegliami prepara preparami preparare pulisci pulire aspira carica scalda
  riscalda preriscalda raffredda annaffia innaffia
before_the_verb: non mai tu devi no sì mi
quitting_verbs: smetti smettila
listener: tu
speaker: mi ci
definite_articles: il lo la i gli le l
contrasts: ma però quindi allora
