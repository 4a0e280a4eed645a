version: 1
en:
  - put lemons and olive oil on the shopping list
  - what's on my shopping list
  - take the lemons off the shopping list
  - is milk on my shopping list
  - create a list called packing
  - what lists do I have
  - clear the shopping list
de:
  - setz Milch auf die Einkaufsliste
  - was steht auf der Einkaufsliste
  - streich Milch von der Einkaufsliste
  - leere die Einkaufsliste
fr:
  - ajoute du lait à la liste de courses
  - lis la liste de courses
  - enlève le lait de la liste de courses
  - vide la liste de courses
es:
  - añade leche a la lista de la compra
  - lee la lista de la compra
  - quita la leche de la lista de la compra
  - vacía la lista de la compra
it:
  - aggiungi il latte alla lista della spesa
  - leggi la lista della spesa
  - togli il latte dalla lista della spesa
nl:
  - zet melk op de boodschappenlijst
  - wat staat er op de boodschappenlijst
  - haal melk van de boodschappenlijst
