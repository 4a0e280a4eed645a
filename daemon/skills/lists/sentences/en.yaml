version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  AddToList:
    data:
      - sentences: ["(add|put) {list_item:item} (to|on) (my|the|our) (shopping|grocery|to do) list"]
        metadata: {reword: false}
  ReadList:
    data:
      - sentences: ["(read|what's on|what is on) (my|the|our) [shopping|grocery|to do] list", "what lists do (I|we) have"]
        metadata: {reword: false}
  ClearList:
    data:
      - sentences: ["(clear|empty) (my|the|our) [shopping|grocery|to do] list"]
        metadata: {reword: false}
lists:
  list_item: {wildcard: true}
