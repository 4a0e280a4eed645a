# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  AddToList:
    data:
      - sentences:
          - "(setz[e]|schreib[e]) {list_item:item} auf (die|meine|unsere) Einkaufsliste"
          - "füg[e] {list_item:item} (zur|zu meiner|der) Einkaufsliste hinzu"
        slots: &shopping {list: shopping}
  ReadList:
    data:
      - sentences: ["was (steht|ist) auf (der|meiner|unserer) Einkaufsliste", "lies [mir] (die|meine) Einkaufsliste vor"]
        slots: *shopping
  RemoveFromList:
    data:
      - sentences: ["(streich[e]|lösch[e]|nimm|entferne) {list_item:item} von (der|meiner|unserer) Einkaufsliste"]
        slots: *shopping
  ClearList:
    data:
      - sentences: ["leer[e] (die|meine|unsere) Einkaufsliste"]
        slots: *shopping
lists:
  list_item: {wildcard: true}
