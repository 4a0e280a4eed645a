# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  AddToList:
    data:
      - sentences: ["(añade|agrega|pon|apunta) {list_item:item} (a|en) <compra>"]
        slots: {list: shopping}
  ReadList:
    data:
      - sentences: ["(qué hay en|lee|léeme) <compra>"]
        slots: {list: shopping}
  RemoveFromList:
    data:
      - sentences: ["(quita|borra|elimina|tacha) {list_item:item} de <compra>"]
        slots: {list: shopping}
  ClearList:
    data:
      - sentences: ["vacía <compra>"]
        slots: {list: shopping}
expansion_rules:
  compra: "(la|mi|nuestra) lista de (la compra|compras)"
lists:
  list_item: {wildcard: true}
