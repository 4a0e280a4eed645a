# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  AddToList:
    data:
      - sentences: ["(ajoute[z]|mets|mettez) {list_item:item} (à|sur|dans) <courses>"]
        slots: &shopping {list: shopping}
  ReadList:
    data:
      - sentences: ["(lis|lisez|qu'y a-t-il sur|qu'est-ce qu'il y a sur) <courses>"]
        slots: *shopping
  RemoveFromList:
    data:
      - sentences: ["(enlève|enlevez|retire[z]|supprime[z]) {list_item:item} de <courses>"]
        slots: *shopping
  ClearList:
    data:
      - sentences: ["vide[z] <courses>"]
        slots: *shopping
expansion_rules:
  courses: "(la|ma|notre) liste (de|des) courses"
lists:
  list_item: {wildcard: true}
