"""Wakeful's lists beside a real Home Assistant's shopping list. It restarts Home Assistant once."""

import tempfile
from pathlib import Path

from household import room_with

SHOPPING = "todo.shopping_list"


def items_in(home, status="needs_action"):
    found = home.ask("todo/item/list", entity_id=SHOPPING)["items"]
    return [item["summary"] for item in found if item["status"] == status]


def check_lists(home, config, expect):
    folder = Path(tempfile.mkdtemp(dir=config.parent))
    aliases = home.ask("config/entity_registry/get", entity_id=SHOPPING)["aliases"]
    home.ask("config/entity_registry/update", entity_id=SHOPPING, aliases=[*aliases, "Market"])
    if old := [item["uid"] for item in home.ask("todo/item/list", entity_id=SHOPPING)["items"]]:
        home.rest("services/todo/remove_item", {"entity_id": SHOPPING, "item": old})
    room = room_with(config, skills={"lists": {"folder": str(folder)}})

    def check(text, items, said=""):
        reply = room.reply(text)
        expect(f"lists: {text}", items_in(home) == items and said in reply, reply)

    check("put lemons and olive oil on the shopping list", ["lemons", "olive oil"])
    check("and tape", ["lemons", "olive oil", "tape"])
    check("remove the tap from the shopping list", ["lemons", "olive oil", "tape"], "didn't find")
    check("remove the lemon and the tape from the shopping list", ["olive oil"], "I took lemons and tape off")
    check("add figs to the market list", ["olive oil", "figs"])
    check("check off figs from the shopping list", ["olive oil"])
    expect("lists: an item that is checked off stays as done", items_in(home, "completed") == ["figs"])
    check("remove figs from the shopping list", ["olive oil"], "didn't find")
    check("add figs to the shopping list", ["olive oil", "figs"])
    check("take figs off the shopping list", ["olive oil"])
    expect("lists: of two items with one name, the open one goes", items_in(home, "completed") == ["figs"])
    check("take oil off the shopping list", ["olive oil"], "Shall I take olive oil off")
    check("no", ["olive oil"])
    check("clear the shopping list", ["olive oil"], "with one item?")
    check("yes", [])
    check("restore the shopping list", ["olive oil"])

    (folder / "shopping.txt").write_text("stamps\n")
    check("what's on the shopping list", ["olive oil"], "olive oil and stamps")
    check("remove stamps from the shopping list", ["olive oil"], "I took stamps off")
    check("add Emma to my reading list", ["olive oil"])
    check("add Dune to the list", ["olive oil"], "Dune to your reading list")

    state = home.rest(f"states/{SHOPPING}")
    (folder / "shopping.txt").unlink()
    home.rest(f"states/{SHOPPING}", {"state": "unavailable", "attributes": state["attributes"]})
    check("add rice to the shopping list", ["olive oil"], "can't reach that list")
    home.ask("config/entity_registry/update", entity_id=SHOPPING, aliases=aliases)

    home.stop()
    try:
        reply = room.reply("add Middlemarch to my reading list")
        expect("lists: a file works while it is down", "Middlemarch" in (folder / "reading.txt").read_text(), reply)
        reply = room.reply("add rice to the shopping list")
        is_refused = "can't reach" in reply and not (folder / "shopping.txt").exists()
        expect("lists: no file is started in place of its list", is_refused, reply)
        (sentences := home.folder / "custom_sentences/en/lists.yaml").parent.mkdir(parents=True, exist_ok=True)
        sentences.write_text(
            "language: en\nintents: {HassShoppingListAddItem: {data: [{slots: {item: batteries},"
            " sentences: [put the usual on my errands list]}]}}"
        )
    finally:
        home.start()
        home.wait_until_running()
    check("put the usual on my errands list", ["olive oil", "batteries"])
    sentences.unlink()
    home.rest("services/conversation/reload", {})
