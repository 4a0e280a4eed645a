"""Home Assistant's to-do lists beside the files. real_home_assistant/lists.py checks the real one."""

import copy

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeRoom
from helpers import only

from wakeful import Action, Assistant, Intent, Stream
from wakeful.config import Config
from wakeful.daemon.skills.served import for_each_item

TRIAL = "conversation/agent/homeassistant/debug"


@pytest.fixture(scope="module")
def served():
    home = FakeHomeAssistant()
    yield home
    home.stop()


@pytest.fixture(scope="module")
def connected(served, registry):
    config = Config(home_assistant={"url": served.url, "token": TOKEN})
    assistant = Assistant(config, registry.reloaded(config))
    assert assistant.matcher  # it has the home's names from now on
    return assistant


@pytest.fixture
def home(served, monkeypatch):
    items = [("1", "Tea", "needs_action"), ("2", "Jam", "completed"), ("3", "Rice", "needs_action")]
    todo = {"todo.shopping": [dict(zip(("uid", "summary", "status"), one, strict=True)) for one in items]}
    fresh = {"commands": [], "calls": [], "results": copy.deepcopy(served.results), "todo": todo, "room_for_items": 100}
    for name, value in fresh.items():
        monkeypatch.setattr(served, name, value)
    return served


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lists").mkdir()
    return tmp_path / "lists"


@pytest.fixture
def room(connected, home, tmp_path, folder):
    config = Config(home_assistant={"url": home.url, "token": TOKEN}, skills={"lists": {"folder": folder}})
    return FakeRoom(connected, tmp_path, config)


def calls(home):
    return [(call["service"], call["service_data"]["item"]) for call in home.calls]


def shopping_state(home):
    return next(state for state in home.results["get_states"] if state["entity_id"] == "todo.shopping")


def test_items_are_split_and_then_edited_by_uid(room, home):
    assert room.reply("add figs and tea and olive oil to the shopping list") == (
        "I added figs and olive oil to your shopping list. Your shopping list already has Tea."
    )
    assert only(Intent, room.events)[0].intent == "HassListAddItem"
    assert room.reply("and eggs") == "I added eggs to your shopping list."
    assert room.reply("remove rice and jam from the shopping list") == (
        "I took Rice off your shopping list. I didn't find jam on your shopping list."
    )
    assert calls(home) == [
        ("add_item", "figs"),
        ("add_item", "olive oil"),
        ("add_item", "eggs"),
        ("remove_item", ["3"]),
    ]
    assert not home.commands


def test_an_item_that_is_checked_off_stays_as_done(room, home):
    shopping_state(home)["attributes"]["supported_features"] = 7
    assert room.reply("check off tea from the shopping list") == "I took Tea off your shopping list."
    assert calls(home) == [("update_item", "1")]


def test_its_list_is_cleared_and_not_deleted_and_can_be_restored(room, home):
    assert room.reply("delete my shopping list") == "Clear your shopping list, with 2 items?"
    room.ask("yes")
    assert calls(home) == [("remove_item", ["1", "3"])]
    assert room.reply("restore my shopping list") == "I added Tea and Rice to your shopping list."


def test_the_list_is_chosen_among_the_files_too(room, home, folder):
    (folder / "shopping.txt").write_text("stamps\n")
    (folder / "reading.txt").write_text("Emma\n")
    assert room.reply("what's on my shopping list") == "Your shopping list has Tea, Rice and stamps."
    room.ask("read my reading list")
    assert room.reply("add Middlemarch to the list") == "I added Middlemarch to your reading list."
    assert not home.calls and not home.commands


def test_the_files_work_while_it_is_away(room, home, folder):
    home.results["get_config"] = {"state": "STOPPING"}
    assert room.reply("add rope to my camping list") == "I added rope to your new camping list."
    assert room.reply("add figs to the shopping list") == "Home Assistant is restarting. Try again in a moment."
    assert not (folder / "shopping.txt").exists()
    (folder / "shopping.txt").write_text("stamps\n")
    assert room.reply("what's on my shopping list") == (
        "Your shopping list has stamps. I couldn't open part of your shopping list, so I used the rest."
    )


def test_a_change_that_does_not_show_is_no_success(room, home):
    home.room_for_items = 4
    assert room.reply("add figs and nuts to the shopping list") == (
        "I added figs to your shopping list. Something went wrong, so nuts may be missing."
    )
    assert "I don't know if it worked" in room.reply("add salt to the shopping list")
    shopping_state(home)["state"] = "unavailable"
    assert room.reply("take tea off the shopping list") == "Sorry, Home Assistant can't reach that list."
    assert [event.ok for event in only(Action, room.events)] == [False] * 3


@pytest.mark.parametrize("source", ["custom", "trigger"])
@pytest.mark.parametrize("text", ["add milk to the shopping list", "put milk on the packing list"])
def test_the_users_own_sentence_in_home_assistant_goes_first(room, home, source, text):
    home.results[TRIAL] = {"results": [{"match": True, "source": source}]}
    assert room.reply(text) == "Turned it on"
    assert (len(home.commands), home.calls) == (1, [])


def test_a_stream_adds_each_item_only_if_it_may_act(connected, home):
    connected.stream().read("add figs and olive oil to the shopping list")
    assert not home.calls
    Stream(connected, act=lambda run: run.perform_now()).read("add figs and olive oil to the shopping list")
    assert (calls(home), home.commands) == ([("add_item", "figs"), ("add_item", "olive oil")], [])


def test_a_client_gets_a_command_for_each_item(connected):
    (command,) = connected.matcher.understand("add figs and olive oil to the shopping list")
    assert [one.slots["item"] for one in for_each_item(command)] == ["figs", "olive oil"]
