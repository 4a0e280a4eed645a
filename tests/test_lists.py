import json

import pytest
from fakes import FakeRoom, Talk
from helpers import only
from hypothesis import given
from hypothesis import strategies as st

from wakeful import Intent, Trouble
from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.lists.list_file import ListFile, one_line
from wakeful.daemon.skills.lists.reading import split_items
from wakeful.daemon.skills.lists.store import FolderStore, default_folder


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lists").mkdir()
    return tmp_path / "lists"


@pytest.fixture
def room(assistant, tmp_path, folder):
    return FakeRoom(assistant, tmp_path, Config(skills={"lists": {"folder": folder}}))


def test_a_list_is_filled_read_and_cleared_in_its_file(room, folder):
    assert room.reply("Put lemons and olive oil on the shopping list.").startswith("I added lemons and olive oil to")
    assert room.reply("and eggs") == "I added eggs to your shopping list."
    assert room.reply("add an egg to my grocery list") == "Your shopping list already has an egg."
    assert room.reply("take the lemon and rice off the list") == (
        "I took lemons off your shopping list. I didn't find rice on your shopping list."
    )
    assert (folder / "shopping.txt").read_text().splitlines()[1:] == ["olive oil", "eggs"]
    assert room.reply("clear the shopping list") == "Clear your shopping list, with 2 items?"
    assert room.reply("no") == "Okay, I won't."
    assert room.reply("what's on my shopping list") == "Your shopping list has olive oil and eggs."
    room.ask("remove everything from the shopping list")
    assert room.reply("yes") == "I cleared your shopping list."
    room.ask("delete my shopping list")
    room.ask("yes")
    assert not [*folder.iterdir()]


def test_it_asks_which_list_and_takes_nothing_off_in_doubt(room, folder):
    (folder / "To-Do List.md").write_text("- call Ines\n")
    (folder / "shopping.txt").write_text("oat milk\ngoat milk\nrye bread\n")
    assert room.reply("add stamps to my list") == "Your lists are to do and shopping. Which one?"
    assert room.reply("the shopping list") == "I added stamps to your shopping list."
    assert room.reply("take milk and bread off the list") == (
        "I took rye bread off your shopping list. Your shopping list has oat milk and goat milk. Say which to take off."
    )
    assert room.reply("remove the last item from the todo list") == "I took call Ines off your to do list."
    assert room.reply("read my packing list") == "You have no packing list."


def test_an_edit_leaves_the_rest_of_a_file_as_the_user_wrote_it(room, folder):
    (file := folder / "shopping.md").write_bytes(
        "\ufeff# Market\r\n\r\n- [x] tea\r\n- [ ]  Käse \r\n- [ ] jam".encode()
    )
    assert room.reply("read the shopping list") == "Your shopping list has Käse and jam."
    room.ask("add tea to the shopping list")
    room.ask("take jam off the shopping list")
    assert file.read_bytes() == "\ufeff# Market\r\n\r\n- [x] tea\r\n- [ ]  Käse \r\n- [ ] tea\r\n".encode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Käse".encode("cp1252"), "Save it as UTF-8"),
        ("tea".encode("utf-16-le"), "Save it as UTF-8"),
        (b"# Wakeful list, version 2\n", "Upgrade"),
        (b"tea\n" * 60_000, "Split it"),
    ],
    ids=["Windows-1252", "UTF-16", "newer", "large"],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(room, folder, content, message):
    (file := folder / "shopping.txt").write_bytes(content)
    (trouble,) = only(Trouble, room.ask("add jam to the shopping list"))
    assert str(file) in trouble.message and message in trouble.message
    assert file.read_bytes() == content


def test_a_heard_name_stays_inside_the_folder(room, folder):
    room.ask("create a list called ../../x/.profile")
    assert [path.name for path in folder.iterdir()] == ["x-profile.txt"]


@given(st.lists(st.text(min_size=1) | st.sampled_from(["# 1", "- x", "[x] y", "2. z", "---", "a\nb"]), max_size=4))
def test_any_item_is_read_back_as_it_was_added(items):
    content, items = ListFile(), [item for item in items if one_line(item)]
    for item in items:
        content.add(item)
    assert ListFile(content.text).items() == [*map(one_line, items)]


@pytest.mark.parametrize(
    ("words", "items"),
    [
        ("some tea, jam, and mac and cheese", ["tea", "jam", "mac and cheese"]),
        ("call Mum and Dad and book the dentist", ["call Mum and Dad", "book the dentist"]),
        ("two and a half kilos of flour", ["two and a half kilos of flour"]),
    ],
)
def test_items_are_told_apart(words, items):
    assert split_items(words) == items


def test_a_stream_keeps_its_lists_to_itself(assistant):
    talk = Talk(assistant)
    assert talk("create a list") == ["What shall I call the list?"]
    assert talk("camping") == ["I started your camping list."]
    asked = talk.output("add something to my list")[0]
    assert (asked.intent, asked.suggestion, asked.missing) == (None, "AddToList", ("item",))
    assert talk("rope") == ["I added rope to your camping list."]
    assert only(Intent, talk.output("and what time is it"))[0].intent != "AddToList"
    assert Talk(assistant)("read my camping list") == ["You have no camping list."]
    assert "camping" not in FolderStore(default_folder()).names()


@pytest.mark.parametrize(
    ("text", "given", "intent", "slots"),
    [
        ("I need oranges added to my grocery list", "AddToList", "AddToList", {"item": "oranges", "list": "grocery"}),
        ("this item should go on the list", "AddToList", "AddToList", {}),
        ("make a new list for my birthday plans", "CreateList", "CreateList", {"list": "birthday plans"}),
        ("get rid of the party list", "RemoveFromList", "ClearList", {"list": "party"}),
        ("scratch the pears off", "ClearList", "RemoveFromList", {"item": "the pears"}),
    ],
)
def test_a_free_wording_gets_its_slots_from_its_text(assistant, text, given, intent, slots):
    command = Talk(assistant).skills.resolve(Command(text, given))
    assert (command.intent, command.slots) == (intent, slots)


def test_show_prints_the_lists_as_text(folder, write, capsys):
    (folder / "shopping.txt").write_text("tea\n\x1b[2Jjam\n")
    config = str(write("skills: {lists: {folder: lists}}"))
    assert main(["show", "lists", "--config", config]) == 0
    assert capsys.readouterr().out == "shopping: tea, [2Jjam\n"
    main(["show", "lists", "--config", config, "--json"])
    assert json.loads(capsys.readouterr().out)["file"] == str(folder / "shopping.txt")
