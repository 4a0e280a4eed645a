# These sentences are model-written.
version: 1
language: it
skip_words: [per favore]
intents:
  AddToList:
    data:
      - sentences: ["(aggiungi|metti) {list_item:item} (alla|nella) lista della spesa"]
        slots: {list: shopping}
  ReadList:
    data:
      - sentences: ["(cosa c'è nella|leggi la) lista della spesa"]
        slots: {list: shopping}
  RemoveFromList:
    data:
      - sentences: ["(togli|cancella) {list_item:item} dalla lista della spesa"]
        slots: {list: shopping}
  ClearList:
    data:
      - sentences: ["svuota la lista della spesa"]
        slots: {list: shopping}
lists:
  list_item: {wildcard: true}
