"""The skill interface, through the example package and through skills that are written here."""

import itertools
import re
import tomllib
from pathlib import Path

import pytest
from fakes import FakeRoom, Talk
from helpers import EXAMPLES, ROOT, only

from wakeful import Action, Assistant, Intent, Reply, Trouble
from wakeful.config import Config, load_config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.catalog import enabled_skills
from wakeful.errors import ConfigError
from wakeful.skills import Ask, Command, Need, Outcome, Run, Skill, handles
from wakeful.yaml_file import YamlFile

DICE = EXAMPLES / "dice-skill"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Leaves what pip would: the entry points' record, and the package on the path."""

    def install(entries):
        (record := tmp_path / "site/some-1.0.dist-info").mkdir(parents=True)
        (record / "METADATA").write_text("Name: some\nVersion: 1.0\n")
        (record / "entry_points.txt").write_text("[wakeful.skills]\n" + "".join(f"{a} = {b}\n" for a, b in entries))
        monkeypatch.syspath_prepend(record.parent)
        monkeypatch.syspath_prepend(DICE)

    return install


def test_the_example_package_adds_sentences_settings_replies_and_state(install, registry, tmp_path):
    install(tomllib.loads((DICE / "pyproject.toml").read_text())["project"]["entry-points"]["wakeful.skills"].items())
    config = Config(skills={"dice": {"sides": 1}}, language={"reply": "de"})
    assistant = Assistant(config, registry.reloaded(config))
    room = FakeRoom(assistant, tmp_path)
    assert room.ask("what did I roll")[-1] == Reply("Du hast noch nicht gewürfelt.", "de")
    assert room.ask("roll a die")[-1] == Reply("Du hast eine 1 gewürfelt.", "de")
    assert room.ask("throw the dice with twenty sides")[1].slots == {"sides": 20}
    assert room.ask("could you please roll the die for me")[1].intent == "RollDie"  # and not the built-in RollDice
    assert FakeRoom(assistant, tmp_path).ask("what did I roll")[-1] == room.events[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("skills: {timer: false}", r"line 1: skills.timer: there is no such skill. Did you mean 'timers'"),
        ("skills:\n  dice:\n    sides: many", r"line 3: skills.dice.sides: this should be a valid integer"),
        ("skills: {dice: {side: 3}}", r"unknown key. Did you mean 'sides'"),
        ("skills: {dice: [3]}", r"write `false` to turn the skill off"),
    ],
)
def test_a_fault_in_the_skills_section_is_named_with_its_line(install, write, text, message):
    install([("dice", "wakeful_dice:Dice")])
    with pytest.raises(ConfigError, match=message):
        enabled_skills(load_config(write(text)))


def test_a_broken_package_is_named_and_can_be_turned_off(install):
    install([("broken", "no_such_module:Nothing")])
    with pytest.raises(ConfigError, match=r"'broken' cannot be loaded.*no_such_module.*broken: false"):
        enabled_skills(Config())
    assert enabled_skills(Config(skills={"broken": False}))


@pytest.mark.parametrize("off", ["false", "off", "no"])
def test_a_skill_that_is_off_has_no_sentences(write, off):
    slots = ModelRegistry(load_config(write(f"skills: {{timers: {off}}}"))).slots
    assert "GetTime" in slots and "StartTimer" not in slots


def test_built_in_skills_do_not_overwrite_each_others_lists_and_rules():
    sharing = [skill for skill in enabled_skills(Config()) if not skill.has_own_word_lists]
    codes = ("en", "de", "fr", "es", "it", "nl")
    files = [YamlFile(file) for skill in sharing for code in codes if (file := skill.sentence_file(code))]
    for (one, other), key in itertools.product(itertools.combinations(files, 2), ("lists", "expansion_rules")):
        ours, theirs = one.content.get(key, {}), other.content.get(key, {})
        clashes = [name for name in ours.keys() & theirs.keys() if ours[name] != theirs[name]]
        assert one.content["language"] != other.content["language"] or not clashes, (one.path, other.path)


def test_nothing_outside_a_skill_imports_it():
    skills = {file.parent.name for file in (ROOT / "daemon/skills").glob("*/skill.py")}
    for file in (file for top in ("daemon", "models", "wakeful") for file in (ROOT / top).rglob("*.py")):
        imported = set(re.findall(r"wakeful\.daemon\.skills\.(\w+)", file.read_text())) & skills
        assert not imported or file.is_relative_to(ROOT / "daemon/skills"), file


class Gates(Skill):
    name, rank = "gates", 10

    @handles("OpenGate", ["gate", "code"])
    def open(self, command):
        if not command.slots.get("code", "").isdigit():
            return Need("code", "What is the code?")
        return f"Opened with {command.slots['code']}."

    @handles("CloseGate", ["gate"])
    def close_gate(self, command):
        raise KeyError(command.text)

    @handles("SwitchOn", ["device"])
    def switch_on(self, command):
        def perform(progress):
            progress.say("One moment.")
            return Outcome("It is on.", then=Ask("", lambda answer: "Again." if answer.text == "once more" else None))

        return Run("SwitchOn", perform)

    def follow_up(self, last, text):
        return Command(text, last.intent, last.slots) if text == "and the same again" else None


@pytest.fixture
def with_gates(monkeypatch):
    monkeypatch.setattr("wakeful.daemon.session.registry.enabled_skills", lambda one: [Gates, *enabled_skills(one)])
    return Config(intents=[Path(EXAMPLES / "cottage.yaml")], actions={"OpenGate": {"confirm": False}})


def test_a_needed_slot_is_asked_for_once_and_the_later_commands_wait(assistant, with_gates):
    talk = Talk(assistant, with_gates)
    asked = talk.output("open the side gate and what time is it")[0]
    assert (asked.intent, asked.suggestion, asked.missing) == (None, "OpenGate", ("code",))
    assert talk("4711") == ["Opened with 4711.", "It is 12:00 PM."]
    assert talk("and the same again") == ["Sorry, I didn't understand that."]
    talk("open the side gate")
    assert (talk("purple"), talk.dialogue.question) == (["Sorry, I didn't understand that."], None)


def test_a_follow_up_refers_to_the_last_request_for_two_minutes(assistant, with_gates):
    talk = Talk(assistant, with_gates)
    talk("open the side gate")
    talk("12")
    assert talk("and the same again") == ["Opened with 12."]
    talk.wait(121)
    assert talk("and the same again") == ["Sorry, I didn't understand that."]


def test_an_error_in_a_skill_costs_its_command_and_quotes_nothing(assistant, with_gates, tmp_path):
    events = FakeRoom(assistant, tmp_path, with_gates).ask("close the side gate and what time is it")
    assert [reply.text for reply in only(Reply, events)] == ["Sorry, that didn't work.", "It is 12:00 PM."]
    (trouble,) = only(Trouble, events)
    assert "skill gates failed with KeyError" in trouble.message and "side gate" not in trouble.message


def test_a_run_speaks_on_the_way_and_listens_afterwards(assistant, with_gates, tmp_path):
    room = FakeRoom(assistant, tmp_path, with_gates)
    assert room.ask("turn on the radio")[2:] == [
        Reply("One moment.", "en"),
        Action("SwitchOn", True),
        Reply("It is on.", "en"),
    ]
    assert room.ask("once more")[-1].text == "Again."
    room.ask("turn on the radio")
    assert only(Intent, room.ask("what time is it"))[0].intent == "GetTime"
