version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  AddToList:
    data:
      - sentences: ["(add|put) {list_item:item} (to|on) (my|the|our) (shopping|grocery|to do) list"]
        metadata: {reword: false}
      - sentences: ["(add|put|write) {list_item:item} (to|on|onto|in) <a_list>"]
        metadata: {exact: true}
  ReadList:
    data:
      - sentences: ["(read|what's on|what is on) (my|the|our) [shopping|grocery|to do] list", "what lists do (I|we) have"]
        metadata: {reword: false}
      - sentences:
          - "(read [me] [out|back]|show [me]|[tell me] (what's|what is) (on|in)|what do (I|we) have on) <a_list>"
          - "(read|show|list|what are) [me] [all] my lists"
          - "(is|are) {list_item:item} on <a_list>"
        metadata: {exact: true}
  RemoveFromList:
    data:
      - sentences:
          - "(remove|delete|take|cross|tick) {list_item:item} (from|off [of]) <a_list>"
          - "(take|cross|tick) off {list_item:item} (from|on) <a_list>"
        metadata: {exact: true}
  ClearList:
    data:
      - sentences: ["(clear|empty) (my|the|our) [shopping|grocery|to do] list"]
        metadata: {reword: false}
      - sentences: ["(clear [out]|empty|delete|erase) <a_list>"]
        metadata: {exact: true}
  CreateList:
    data:
      - sentences:
          - "(create|make|start) a [new] list [(called|named) {list_name:list}]"
          - "(create|make|start) a [new] {list_name:list} list"
        metadata: {exact: true}
  RestoreList:
    data:
      - sentences: ["(restore|bring back|undelete) <a_list>"]
        metadata: {exact: true}
expansion_rules:
  a_list: "(my|the|our) [{list_name:list}] list"
lists:
  list_item: {wildcard: true}
  list_name: {wildcard: true}
