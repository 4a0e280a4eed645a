# These sentences are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft]
intents:
  AddToList:
    data:
      - sentences: ["zet {list_item:item} op (de|mijn) boodschappenlijst"]
        slots: {list: shopping}
  ReadList:
    data:
      - sentences: ["wat staat er op (de|mijn) boodschappenlijst"]
        slots: {list: shopping}
  RemoveFromList:
    data:
      - sentences: ["(haal|verwijder) {list_item:item} van (de|mijn) boodschappenlijst"]
        slots: {list: shopping}
  ClearList:
    data:
      - sentences: ["maak de boodschappenlijst leeg"]
        slots: {list: shopping}
lists:
  list_item: {wildcard: true}
