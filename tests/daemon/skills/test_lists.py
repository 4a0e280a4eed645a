import json

import pytest
from fakes import FakeClock, FakeRoom, Talk
from helpers import only

from wakeful import Intent, Trouble
from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.lists.folders import default_folder
from wakeful.daemon.skills.lists.matching import is_same
from wakeful.models.entities.items import items_in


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
    assert room.reply("add an egg to my grocery list") == "Your shopping list already has eggs."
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
    assert [path.name for path in folder.iterdir()] == [".deleted"]


def test_it_asks_which_list_and_takes_nothing_off_in_doubt(room, folder):
    (folder / "To-Do List.md").write_text("- call Ines\n")
    (folder / "shopping.txt").write_text("oat milk\ngoat milk\nrye bread\n")
    assert room.reply("add stamps to my list") == "Your lists are to do and shopping. Which one?"
    assert room.reply("the shopping list") == "I added stamps to your shopping list."
    assert room.reply("take milk and bread off the list") == (
        "Your shopping list has oat milk and goat milk. Say which to take off. "
        "Shall I take rye bread off your shopping list?"
    )
    assert "rye bread" in (folder / "shopping.txt").read_text()
    assert room.reply("yes") == "I took rye bread off your shopping list."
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


@pytest.mark.parametrize(
    ("words", "items"),
    [
        ("some tea, jam, and mac and cheese", ["tea", "jam", "mac and cheese"]),
        ("call Mum and Dad and book the dentist", ["call Mum and Dad", "book the dentist"]),
        ("two and a half kilos of flour", ["two and a half kilos of flour"]),
        ("plums figs and dates", ["plums", "figs", "dates"]),
        ("brussels sprouts and almond butter", ["brussels sprouts", "almond butter"]),
        ("bags of ice and a lime", ["bags of ice", "a lime"]),
        ("1,000 staples, 2.5 mm nails", ["1,000 staples", "2.5 mm nails"]),
    ],
)
def test_items_are_told_apart(words, items):
    assert list(items_in(words, "en").parts) == items


def test_a_stream_keeps_its_lists_to_itself(assistant):
    talk = Talk(assistant)
    assert talk("create a list") == ["What shall I call the list?"]
    assert talk("camping") == ["I started your camping list."]
    asked = talk.output("add something to my list")[0]
    assert (asked.intent, asked.suggestion, asked.missing) == (None, "AddToList", ("item",))
    assert talk("rope") == ["I added rope to your camping list."]
    assert only(Intent, talk.output("and what time is it"))[0].intent != "AddToList"
    assert Talk(assistant)("read my camping list") == ["You have no camping list."]
    assert not (default_folder() / "camping.txt").exists()


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("I need oranges added to my grocery list", "AddToList", {"item": "oranges", "list": "grocery"}),
        ("this item should go on the list", "AddToList", {}),
        ("make a new list for my birthday plans", "CreateList", {"list": "birthday plans"}),
        ("get rid of the party list", "ClearList", {"list": "party"}),
        ("scratch the pears off", "RemoveFromList", {"item": "pears"}),
    ],
)
def test_a_free_wording_gets_its_slots(assistant, text, intent, slots):
    (talk := Talk(assistant))("add pears to the shopping list")
    event = talk.output(text)[0]
    assert (event.intent or (event.missing and event.suggestion), event.slots) == (intent, slots)


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["is there tea on the list"], "Your shopping list has tea."),
        (["I bought the tea, cross it off"], "I took tea off your shopping list."),
        (["add oil the gate to my tasks"], "I added oil the gate to your new to do list."),
        (["add oil the gate to my jobs"], "Sorry, I didn't understand “jobs”."),
        (["and in Oslo?"], "Sorry, I didn't understand that."),
        (["laminate the shopping list"], "Sorry, I didn't understand “laminate”."),
        (["add jam, no, cream to the list"], "I added cream to your shopping list."),
        (["add jam to the list", "put tea jam and rice on my camping list"],
         "I added tea, jam and rice to your new camping list."),
        (["add ham and eggs to the list"], "Is ham and eggs one item or two?"),
        (["add ham and eggs to the list", "two", "take ham off the list"], "I took ham off your shopping list."),
        (["add ham and eggs to the list", "one", "clear the list"], "Clear your shopping list, with 2 items?"),
        (["create a films list", "add Up to my new films list"], "Do you mean your films list?"),
    ],
)  # fmt: skip
def test_what_follows_is_read_with_the_list_in_mind(assistant, turns, reply):
    talk = Talk(assistant)
    assert [talk(text) for text in ("add tea to the shopping list", *turns)][-1][-1] == reply


@pytest.mark.parametrize(
    ("code", "turns", "left"),
    [
        ("de", ["schreib bitte Tee Reis und Senf auf die Einkaufsliste", "und Feigen", "streich den Reis von der Liste",
                "was steht auf der Liste"], "Tee, Senf and Feigen"),
        ("de", ["kannst du Socken auf die Packliste setzen", "setz Tee auf die Einkaufsliste",
                "lies die Packliste vor"], "Socken"),
        ("fr", ["ajoute du thé du riz et des figues à la liste de courses", "et de la farine",
                "enlève le riz de la liste", "lis la liste"], "thé, figues and farine"),
        ("es", ["apunta té, arroz e higos en la lista de la compra", "y aceite de oliva", "quita el arroz de la lista",
                "qué hay en la lista"], "té, higos and aceite de oliva"),
        ("it", ["metti il riso e i fichi nella lista della spesa", "e anche la farina", "togli il riso dalla lista",
                "leggimi la lista"], "fichi and farina"),
        ("nl", ["voeg thee en rijst toe aan het boodschappenlijstje", "en ook vijgen", "haal de rijst van de lijst",
                "wat staat er op de lijst"], "thee and vijgen"),
    ],
)  # fmt: skip
def test_a_list_is_kept_in_each_language(registry, code, turns, left):
    config = Config(language={"heard": code, "reply": "en"})
    models = registry.reloaded(config)
    dialogue = Dialogue(RoomSkills(models, FakeClock()), models.matcher, models.answer_matcher)
    said = [dialogue.hear(Heard(text, code))[-1].text for text in turns]
    assert said[-1].endswith(f" list has {left}."), said


def test_show_prints_the_lists_as_text(folder, write, capsys):
    (folder / "shopping.txt").write_text("tea\n\x1b[2Jjam\n")
    config = str(write("skills: {lists: {folder: lists}}"))
    assert main(["show", "lists", "--config", config]) == 0
    assert capsys.readouterr().out == "shopping: tea, [2Jjam\n"
    main(["show", "lists", "--config", config, "--json"])
    assert json.loads(capsys.readouterr().out)["file"] == str(folder / "shopping.txt")


def test_show_names_a_file_that_it_cannot_read_and_prints_the_others(folder, write, capsys, caplog):
    (folder / "bakery.txt").write_bytes("éclair".encode("cp1252"))
    (folder / "shopping.txt").write_text("tea\n")
    (folder / "shopping.md").write_text("- jam\n")
    assert main(["show", "lists", "--config", str(write("skills: {lists: {folder: lists}}"))]) == 0
    assert capsys.readouterr().out == "shopping: tea\nshopping: jam\n"
    assert "bakery.txt is not UTF-8" in caplog.text


def test_a_deleted_list_comes_back_with_its_notes(room, folder):
    note = b"---\ntags: [trip]\n---\n# Ferry at nine\n- [x] tickets\n- [ ] tent\n"
    (file := folder / "Camping.md").write_bytes(note)
    room.ask("delete my camping list")
    assert room.reply("yes") == "I deleted your camping list, and kept a copy."
    assert room.reply("what lists do I have") == "You have no lists yet."
    assert room.reply("restore my party list") == "I have no copy of your party list."
    assert room.reply("bring back my camping list") == "I brought back your camping list."
    assert file.read_bytes() == note


def test_clearing_spares_notes_and_late_items_and_can_be_undone(room, folder):
    (file := folder / "camping.md").write_text("---\ntags: [trip]\n---\n- [ ] tent\n\nThe ferry leaves at nine.\n")
    assert room.reply("clear my camping list") == "Clear your camping list, with one item?"
    file.write_text(file.read_text().replace("tent\n", "tent\n- [ ] stove\n"))
    room.ask("yes")
    assert file.read_text() == "---\ntags: [trip]\n---\n- [ ] stove\n\nThe ferry leaves at nine.\n"
    assert room.reply("restore the list").startswith("I added tent to your camping list.")
    assert file.read_text() == "---\ntags: [trip]\n---\n- [ ] stove\n- [ ] tent\n\nThe ferry leaves at nine.\n"


def test_nothing_is_deleted_if_no_copy_can_be_kept(room, folder):
    (folder / ".deleted").write_text("in the way")
    (folder / "camping.txt").write_text("tent\n")
    room.ask("delete my camping list")
    assert ".deleted" in only(Trouble, room.ask("yes"))[0].message
    assert (folder / "camping.txt").read_text() == "tent\n"


@pytest.mark.parametrize(
    ("one", "other"),
    [("a cap", "cape"), ("pins", "pines"), ("25 mm nails", "2.5 mm nails"), ("1 5 kg", "15 kg"), ("C++", "C"),
     ("hepatitis", "hepatitis A"), ("rose", "rosé"), ("Paul A", "Paula"), ("cloth", "clothes"), ("दाल", "दिल")],
)  # fmt: skip
def test_things_that_are_spelled_nearly_alike_differ(one, other):
    assert not is_same(one, other) and not is_same(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [("a tomato", "Tomatoes"), ("battery", "batteries"), ("loaf", "loaves"), ("corn flakes", "cornflakes"),
     ("bags of ice", "bag of ice"), ("salt and pepper", "Salt & Pepper!"), ("milk", "🥛 milk"),
     ("T shirt", "t-shirts")],
)  # fmt: skip
def test_plurals_case_and_punctuation_make_no_difference(one, other):
    assert is_same(one, other) and is_same(other, one)


def test_an_item_is_never_taken_for_its_neighbour(room, folder):
    (file := folder / "shopping.txt").write_text("cape\nglasses\nglass\n")
    assert room.reply("take the cap off the shopping list") == "I didn't find the cap on your shopping list."
    room.ask("add pin and pine and cap to the shopping list")
    room.ask("take glass off the shopping list")
    assert file.read_text().split() == ["cape", "glasses", "pin", "pine", "cap"]


def test_a_list_is_never_taken_for_its_neighbour(room, folder):
    (file := folder / "daniel.txt").write_text("kite\n")
    assert room.reply("read the Daniela list") == "You have no daniela list. Do you mean your daniel list?"
    assert room.reply("yes") == "Your daniel list has kite."
    assert room.reply("add skates to the Daniela list") == "I added skates to your new daniela list."
    assert file.read_text() == "kite\n"


def test_files_of_one_name_are_one_list(room, folder):
    files = {"shopping.txt": "tea\n", "Shopping List.md": "- jam\n- rice\n"}
    for name, text in files.items():
        (folder / name).write_text(text)
    assert room.reply("read the list") == "Your shopping list has jam, rice and tea."
    assert room.reply("take tea and jam off the list") == "I took tea and jam off your shopping list."
    assert [(folder / name).read_text() for name in files] == ["", "- rice\n"]
    (folder / "shopping.txt").write_bytes(b"caf\xe9")
    assert room.reply("read the list") == (
        "Your shopping list has rice. I couldn't open part of your shopping list, so I used the rest."
    )
    assert "shopping.txt is not UTF-8" in only(Trouble, room.events)[0].message
