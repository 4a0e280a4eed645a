# `onto`, `off_of` and `is_on` hold the items and end in the preposition, so items never swallow where they should go.
version: 1
intents:
  ReadList:
    effect: answers
    lenient: true
    may: read_too
    flags: read lists
    frames:
      - read list|named [nth]
      - "[read] lists"
      - is_on list|named
      - list
      - to_buy
      - {needs: do_we_need, during: lists}
      - {needs: also list|that_one, after: ReadList}
      - {needs: read it, after: &list_intents AddToList RemoveFromList CreateList RestoreList ReadList}
  ClearList:
    effect: deletes
    may: remove_too
    flags: delete everything
    frames:
      - clear|delete list|named [everything]
      - remove everything list|named
      - {needs: clear it, after: ReadList}
  RestoreList:
    frames:
      - restore list|named [restore_too]
  RemoveFromList:
    effect: deletes
    one_command: true
    may: remove_too
    frames:
      - remove|delete something|nth list|named
      - remove|delete off_of list|named|bare_list
      - remove|delete from_list things|known
      - got them_off [list]
      - {needs: remove|delete known, during: lists, after: *list_intents}
      - remove|delete nth
      - {needs: known_off, during: lists}
      - {needs: and_things, after: RemoveFromList HassListRemoveItem HassListCompleteItem HassShoppingListCompleteItem}
      - {needs: "things|known|nth [from_list]", asked: item}
  CreateList:
    one_command: true
    may: create_too
    frames:
      - create new|list [called] [with]
      - fresh [called]
      - {needs: list|answer, asked: list}
  AddToList:
    one_command: true
    may: add_too
    flags: as_one as_two
    frames:
      - add|put something list|named
      - add|put onto list|named|bare_list
      - add onto elsewhere
      - add|put to_list [things]
      - things_onto list|named
      - out_of [list]
      - {needs: and_things, after: &adding AddToList CreateList HassListAddItem HassShoppingListAddItem}
      - {needs: add things, after: *adding}
      - {needs: add things, after: ReadList}
      - {needs: back, after: RemoveFromList}
      - {needs: and_onto list|named, after: *adding}
      - {needs: "[add] things|task [to_list]", asked: item}
      - {needs: as_one|as_two, asked: pair}
