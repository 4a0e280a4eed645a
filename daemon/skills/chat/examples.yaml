version: 1
en:
  - who was Marie Curie
  - forget our conversation
de:
  - wer war Marie Curie
  - vergiss unser Gespräch
fr:
  - qui était Marie Curie
  - oublie notre conversation
es:
  - quién fue Marie Curie
  - olvida nuestra conversación
it:
  - chi era Marie Curie
  - dimentica la nostra conversazione
nl:
  - wie was Marie Curie
  - vergeet ons gesprek
