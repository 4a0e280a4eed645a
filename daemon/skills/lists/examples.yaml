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
  - setze Milch auf die Einkaufsliste
  - was steht auf der Einkaufsliste
  - streiche Milch von der Einkaufsliste
fr:
  - ajoute du lait à la liste de courses
  - lis la liste de courses
  - vide la liste de courses
