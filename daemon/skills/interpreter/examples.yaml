version: 1
en:
  - how do you say good morning in French
de:
  - wie sagt man guten Morgen auf Englisch
fr:
  - comment dit-on bonjour en anglais
es:
  - cómo se dice buenos días en inglés
it:
  - come si dice buongiorno in inglese
nl:
  - hoe zeg je goedemorgen in het Engels
