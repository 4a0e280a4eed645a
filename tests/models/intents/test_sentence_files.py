"""Sentence files as Home Assistant's users write them."""

import subprocess
import sys

import pytest
from helpers import COTTAGE

from wakeful.config import Config
from wakeful.daemon.actions.checks import check_actions, slots_by_intent
from wakeful.daemon.session.languages import own_libraries
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.sentences.spoken_names import spoken_names
from wakeful.models.intents.sentences.templates import TemplateMatcher

AIRING = """
intents:
  Air:
    data:
      - {sentences: [air this room], requires_context: {area: {slot: true}}}
  Bake:
    data:
      - {sentences: [heat the oven], requires_context: {area: Kitchen}}
  Shout:
    data:
      - {sentences: [call everyone], excludes_context: {area: Nursery}}
"""


@pytest.fixture
def read(write):
    """From a file's content to what each text means, as (intent, slots) or None."""

    def reader(content, **config):
        match = TemplateMatcher(own_libraries(Config(intents=[write(content, "own.yaml")], **config))).match
        return lambda text: (found := match(text)) and (found.intent, found.slots)

    return reader


def test_a_file_borrows_rules_lists_and_skip_words_and_its_own_go_first(read):
    meaning = read(
        """
        intents: {Paint: {data: [{sentences: ["<turn> <the> wall {color} at {brightness}", "paint <area>"]}]}}
        expansion_rules: {the: that}
        lists: {color: {values: [teal]}, area: {values: [Shed]}}
        """
    )
    assert meaning("switch that wall red at 40 for me") == ("Paint", {"color": "red", "brightness": 40})
    assert meaning("turn that wall teal at 5") and meaning("paint that shed") and not meaning("turn the wall red at 5")


def test_a_file_in_another_language_borrows_from_that_language(read):
    meaning = read("language: de\nintents: {Malen: {data: [{sentences: ['male {color}']}]}}")
    assert meaning("male grün") == ("Malen", {"color": "green"})


def test_a_file_that_borrows_nothing_keeps_its_lists_and_loads_nothing_of_home_assistant(read):
    meaning = read("intents: {Paint: {data: [{sentences: ['paint it {color}']}]}}\nlists: {color: {values: [teal]}}")
    assert meaning("paint it teal") and not meaning("paint it red")
    program = f"""if True:
        import sys, wakeful.config, wakeful.daemon.session.registry as module
        module.ModelRegistry(wakeful.config.Config(intents=[{str(COTTAGE)!r}], room="Attic")).slots
        print([name for name in sys.modules if "home_assistant_intents" in name or "home_assistant." in name])"""
    assert subprocess.check_output([sys.executable, "-P", "-c", program], text=True) == "[]\n"


def test_broken_sentences_are_left_out_with_their_lines(write, caplog):
    file = write(
        "intents:\n  Feed:\n    data:\n      - sentences:\n          - feed (the cat\n          - feed the cat\n"
        "  Roll: {data: [{sentences: ['roll {count} dice', '<toss> it']}]}\nexpansion_rules: {toss: '(toss'}"
    )
    config = Config(intents=[file], actions={"Roll": {"say": "{count}"}})
    libraries = own_libraries(config)
    check_actions(config, slots_by_intent(libraries))
    assert TemplateMatcher(libraries).match("feed the cat").intent == "Feed"
    assert [message.split(": ")[2].rpartition(", ")[2] for message in caplog.messages] == [
        "line 8", "line 5", "line 7", "line 7"
    ]  # fmt: skip


def test_the_room_supplies_and_limits_a_sentences_context(read, write, registry):
    texts = ("air this room", "heat the oven", "call everyone")
    assert [*map(read(AIRING, room="Kitchen"), texts)] == [("Air", {"area": "Kitchen"}), ("Bake", {}), ("Shout", {})]
    assert [*map(read(AIRING, room="Nursery"), texts)] == [("Air", {"area": "Nursery"}), None, None]
    assert [*map(read(AIRING), texts)] == [None, None, ("Shout", {})]
    matcher = IntentMatcher(own_libraries(Config(intents=[write(AIRING)], room="Den")), registry.embedder)
    (reworded,) = matcher.understand("could you air this room")
    assert (reworded.intent, reworded.slots) == ("Air", {"area": "Den"})


def test_a_lists_value_may_still_bring_the_area(read):
    meaning = read(
        """
        intents: {Heat: {data: [{sentences: ["heat the {thing}"], requires_context: {area: {slot: true}}}]}}
        lists: {thing: {values: [{in: oven, context: {area: Kitchen}}]}}
        """,
        room="Den",
    )
    assert meaning("heat the oven") == ("Heat", {"thing": "oven", "area": "Kitchen"})


def test_a_name_outranks_a_room_and_is_matched_as_it_is_spoken(read):
    meaning = read(
        """
        intents: {Off: {data: [{sentences: ["turn off {area} lights", "turn off {name}"]}]}}
        lists: {name: {values: [Loft Lights, "Bed & Bath", "21st Stair", "Plug #12"]}, area: {values: [Loft]}}
        """.replace("Off:", "Darken:")
    )
    said = ("loft lights", "bed and bath", "twenty first stair", "plug number twelve", "plug 12", "Plug #12")
    names = ["Loft Lights", "Bed & Bath", "21st Stair", "Plug #12", "Plug #12", "Plug #12"]
    assert [meaning(f"turn off {one}")[1] for one in said] == [{"name": name} for name in names]


def test_spoken_names_leave_models_and_decimals_alone():
    assert spoken_names("Kettle (Old)") == ["Kettle Old"] and spoken_names("Lamp 2") == ["Lamp two"]
    assert not spoken_names("PM2.5 Sensor") and not spoken_names("Radio 98.5")
    assert len(spoken_names("#1 & " * 500)) <= 16
