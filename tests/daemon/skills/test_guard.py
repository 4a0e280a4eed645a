"""The guard, by each route but the satellite's. The requests are model-written."""

import json
from datetime import timedelta

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeClock, FakeRoom, Talk
from helpers import COTTAGE, only, scene
from wyoming.asr import Transcript as WyomingTranscript
from wyoming_client import PATIENCE_S, ask, serving

from wakeful import Assistant
from wakeful.config import Config, load_config
from wakeful.daemon.moves import Run
from wakeful.daemon.service import checkup, unit
from wakeful.daemon.session.assistant import check_config
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.questions import yes_or_no
from wakeful.daemon.skills.catalog import enabled_skills
from wakeful.daemon.skills.guard import Guard
from wakeful.daemon.skills.home_assistant.names import current_names
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.risk import deed_by_meaning
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.errors import ConfigError
from wakeful.events import Reading, Reply, Transcript
from wakeful.skills import Skill, handles

DRY_RUN = "conversation/agent/homeassistant/debug"
BARRIERS = {
    "cover.drive": ("Driveway", "gate"),
    "cover.patio": ("Patio Door Blind", "blind"),
    "cover.skylight": ("Attic Window", None),
    "cover.hatch": ("Hatch", None),
    "switch.opener": ("Yard Gate", None),
    "light.door": ("Back Door", None),
    "alarm_control_panel.house": ("Watchdog", None),
}


@pytest.fixture(scope="module")
def linked(assistant, tmp_path_factory):
    fake = FakeHomeAssistant()
    for entity_id, (name, device_class) in BARRIERS.items():
        attributes = {"friendly_name": name, "device_class": device_class}
        fake.results["get_states"].append({"entity_id": entity_id, "attributes": attributes})
        fake.results["homeassistant/expose_entity/list"]["exposed_entities"][entity_id] = {"conversation": True}
    fake.results["config/entity_registry/get_entries"]["lock.front"] = {"aliases": [], "area_id": "kitchen"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        current_names(config := config_for(fake))
        yield Assistant(config, assistant.registry.reloaded(config)), fake
    fake.stop()


def config_for(home, agent=None, **keys):
    section = {"url": home.url, "token": TOKEN, "agent": agent, "timeout_s": PATIENCE_S}
    return Config(home_assistant=section, intents=[COTTAGE], **keys)


@pytest.fixture
def home(linked):
    fake = linked[1]
    fake.commands.clear()
    fake.results[DRY_RUN] = {"results": [{"match": True, "intent": {"name": "HassNevermind"}}]}
    return fake


@pytest.fixture
def room(linked, home, tmp_path):
    return FakeRoom(linked[0], tmp_path)


def sent(home):
    return [command["text"] for command in home.commands]


def reads_as(home, intent, *targets, **slots):
    details = {name: {"value": value} for name, value in slots.items()}
    found = {"match": True, "intent": {"name": intent}, "details": details, "targets": dict.fromkeys(targets, True)}
    home.results[DRY_RUN] = {"results": [found]}


@pytest.mark.parametrize(
    ("intent", "slots", "asks"),
    [
        ("HassUnlock", {"name": "Front Door"}, True),
        ("HassTurnOff", {"name": "Front Door"}, True),
        ("HassToggle", {"name": "Front Door"}, True),
        ("HassTurnOff", {"area": "Kitchen"}, True),
        ("HassTurnOff", {"name": "Watchdog"}, True),
        ("HassTurnOn", {"name": "Driveway"}, True),
        ("HassTurnOn", {"domain": "cover", "device_class": "garage", "area": "Bedroom"}, True),
        ("HassSetPosition", {"name": "Driveway", "position": 30}, True),
        ("HassOpen", {"name": "Hatch"}, True),
        ("HassTurnOn", {"name": "Yard Gate"}, True),
        ("HassTurnOff", {"area": "Bedroom"}, False),
        ("HassTurnOff", {"area": "Kitchen", "domain": "light"}, False),
        ("HassTurnOn", {"name": "Back Door"}, False),
        ("HassLock", {"name": "Front Door"}, False),
        ("HassClose", {"name": "Driveway"}, False),
        ("HassSetPosition", {"name": "Driveway", "position": 0}, False),
        ("HassOpen", {"name": "Patio Door Blind"}, False),
        ("HassOpen", {"name": "Attic Window"}, False),
        ("HassGetState", {"name": "Front Door", "state": "unlocked"}, False),
    ],
)
def test_risk_follows_from_the_target_and_not_from_the_words(linked, intent, slots, asks):
    assert Guard(linked[0].registry).decide(Command("do so", intent, slots)) == ("ask" if asks else "act")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("unlock the front door", "Unlock Front Door: are you sure?"),
        ("open the gate", "Open gate: are you sure?"),
        ("open up the driveway", "Open Driveway: are you sure?"),
    ],
)
def test_a_risky_command_is_sent_only_after_a_yes(room, home, text, question):
    assert [room.reply(one) for one in (text, "no", text, "maybe")][::2] == [question] * 2 and not home.commands
    room.ask(text)
    room.ask("yes")
    assert len(home.commands) == 1


@pytest.mark.parametrize(
    ("actions", "text", "asks"),
    [
        ({"HassOpen": {"confirm": False}}, "open the gate", False),
        ({"HassOpen": {"confirm": False}}, "unlock the front door", True),
        ({"HassOpen": {"confirm": True}}, "open the blinds in the bedroom", True),
        ({"HassUnlock": {"confirm": False}}, "unlock the front door", False),
        ({"HassUnlock": {"min_confidence": 0.5}}, "unlock the front door", True),
    ],
)
def test_confirm_goes_by_the_deed(linked, home, actions, text, asks):
    talk = Talk(linked[0], config_for(home, actions=actions))
    assert (bool(only(Run, talk.output(text))), bool(talk.dialogue.question)) == (not asks, asks)


def test_a_sentence_that_only_home_assistant_has_is_guarded_by_its_dry_run(room, home):
    reads_as(home, "HassTurnOff", "lock.front", name="Front Door")
    assert room.reply("abracadabra") == "Unlock Front Door: are you sure?" and not home.commands
    assert room.reply("yes") == "Turned it on" and sent(home) == ["abracadabra"]


def test_a_command_that_home_assistant_would_guess_at_or_delay_is_not_sent(room, home):
    home.results[DRY_RUN] = {"results": [None]}
    assert room.reply("turn on the bed light") == "Sorry, I didn't understand that."
    reads_as(home, "HassStartTimer", conversation_command="don't turn on the bed light", seconds=2)
    room.ask("Don't turn on the bed light in two seconds")
    assert room.reply("wake me in ten minutes").startswith("Alarm set") and not home.commands


def test_another_agent_and_the_fallback_get_risky_words_only_after_a_yes(linked, home, assistant, tmp_path):
    room = FakeRoom(linked[0], tmp_path, config_for(home, agent="conversation.model"))
    assert room.reply("I'm outside so get the cellar unlocked").endswith("are you sure?") and not home.commands
    room.ask("yes")
    assert len(home.commands) == 1
    talk = Talk(assistant, Config(intents=[COTTAGE], fallback={"say": "Passed on."}))
    assert talk("disarm the boathouse") == ["Shall I pass that on?"] and talk("yes") == [("fallback",)]
    assert talk("who built the boathouse") == [("fallback",)]
    assert talk("turn on the kettle, never mind") == ["Sorry, I didn't understand that."]


OWN = """
intents:
  Buzz: {data: [{sentences: ["open the [street] door", "buzz them in"]}]}
  Release: {data: [{sentences: ["unlock the {thing}"]}]}
  Show: {data: [{sentences: ["open the {thing}"]}]}
  Power: {data: [{sentences: ["turn on the {thing}"]}]}
  DisarmHouse: {data: [{sentences: [we are home]}]}
  Check: {data: [{sentences: ["is the {thing} open"]}]}
  Note: {data: [{sentences: ["write down {note}"]}]}
lists:
  thing: {values: [shed, curtains, garage, barn door, barn door light]}
  note: {wildcard: true}
"""


def test_the_users_own_intents_are_risky_by_their_meaning(registry, write):
    own = registry.reloaded(Config(intents=[write(OWN, "own.yaml")]))
    risky = ["buzz them in", "unlock the shed", "open the garage", "turn on the barn door", "we are home"]
    harmless = ["open the curtains", "turn on the barn door light", "is the garage open", "write down unlock the gate"]
    verdicts = {text: Guard(own).decide(own.matcher.understand(text)[0]) for text in risky + harmless}
    assert verdicts == dict.fromkeys(risky, "ask") | dict.fromkeys(harmless, "act")


class Boiler(Skill):
    name, rank, risky_intents = "boiler", -1, ("SwitchOn",)

    @handles("SwitchOn", ["device"])
    def fire(self, command):
        return "Lit."


def test_a_skill_declares_its_risky_intents(assistant, monkeypatch):
    monkeypatch.setattr("wakeful.daemon.session.registry.enabled_skills", lambda one: [Boiler, *enabled_skills(one)])
    talk = Talk(assistant, Config(intents=[COTTAGE]))
    assert talk("turn on the kettle") + talk("yes") == ["Switch on Kettle: are you sure?", "Lit."]


def test_a_delayed_command_is_guarded_when_given_and_sent_plainly_when_due(room, home):
    assert room.reply("turn off the front door light in three seconds") == "Sorry, I didn't understand that."
    assert room.reply("unlock the front door in five seconds") == "Unlock Front Door in 5 seconds: are you sure?"
    assert room.reply("yes") == "In 5 seconds: unlock Front Door."
    room.ask("in one minute power up the bed light")
    room.wait(4)
    assert not home.commands
    room.wait(1)
    assert sent(home) == ["unlock the Front Door"]
    room.wait(60)
    assert sent(home)[1:] == ["turn on the Bed Light"]


def test_delayed_commands_are_listed_and_cancelled_beside_timers(room, home):
    room.ask("turn on the bed light in five minutes")
    assert room.reply("which commands are waiting") == room.reply("timer status") == "In 5 minutes: turn on Bed Light."
    assert room.reply("cancel the timer") == "Cancelled: turn on Bed Light."
    for text in ("turn on the bed light in five minutes", "turn on the TV in six minutes", "set a timer for one hour"):
        room.ask(text)
    assert room.reply("cancel the timer") == "I have turn on Bed Light, turn on TV and the timer. Which one?"
    assert room.reply("the timer").startswith("Cancelled the timer")
    room.ask("cancel the delayed command")
    assert room.reply("the bed light") == "Cancelled: turn on Bed Light."
    room.wait(360)
    assert sent(home) == ["turn on the TV"]


def test_never_mind_takes_back_only_a_delayed_command_that_was_just_given(room, home):
    room.ask("unlock the front door in five minutes")
    room.ask("yes")
    assert room.reply("cancel that") == "Cancelled: unlock Front Door."
    room.ask("turn on the TV in five minutes")
    room.ask("what time is it")
    assert room.reply("never mind") == "Okay."
    room.ask("turn on the bed light in five minutes")
    room.wait(31)
    assert room.reply("never mind") == "Okay."
    room.wait(300)
    room.wait(1)  # one falls due at each turn
    assert sent(home) == ["turn on the TV", "turn on the Bed Light"]


@pytest.mark.parametrize("answer", ["yes", "no"])
@pytest.mark.parametrize(
    "text", ["actually don't turn on the bed light", "never mind the bed light", "scrap the delayed command"]
)
def test_words_that_may_take_back_a_delayed_command_hold_it_and_ask(room, home, text, answer):
    room.ask("turn on the bed light in five seconds")
    assert room.reply(text) == "I didn't understand that. Shall I cancel this: turn on Bed Light?"
    room.wait(6)
    room.ask(answer)
    assert not home.commands
    room.wait(15)
    assert sent(home) == (["turn on the Bed Light"] if answer == "no" else [])


@pytest.mark.parametrize(
    ("text", "away_s", "boot", "said"),
    [
        ("unlock the front door", 310, "first", "Turned it on"),
        ("turn on the TV", 310, "second", "Turned it on"),
        ("unlock the front door", 310, "second", "Unlock Front Door: are you sure?"),
        ("turn on the TV", 900, "second", "It is too late for this, so I left it: turn on TV."),
    ],
)
def test_a_delayed_command_outlasts_a_restart_unless_it_is_late(linked, room, home, tmp_path, text, away_s, boot, said):
    room.ask(f"{text} in five minutes")
    room.ask("yes")
    home.commands.clear()
    clock = FakeClock(room.clock.date + timedelta(seconds=away_s), boot)
    clock.since_boot_s += away_s
    replies = only(Reply, FakeRoom(linked[0], tmp_path, clock=clock).wait(0))
    assert [reply.text for reply in replies] == [said] and len(home.commands) == (said == "Turned it on")


@pytest.mark.parametrize("damage", [{"delay_s": 1e300}, {"delay_s": "soon"}, {"slots": None}])
def test_a_damaged_delayed_command_costs_only_itself(linked, room, home, tmp_path, damage):
    room.ask("turn on the bed light in five minutes")
    room.ask("turn on the TV in six minutes")
    saved = json.loads((file := tmp_path / "state.json").read_text())
    (first := saved["skills"]["delayed"][0]).update(damage)
    file.write_text(json.dumps(saved))
    (restarted := FakeRoom(linked[0], tmp_path, clock=room.clock)).wait(361)
    assert sent(home) == ["turn on the TV"]
    (aside,), (trouble,) = tmp_path.glob("state.unread-*"), restarted.troubles
    assert json.loads(aside.read_text()) == {"delayed": [first]} and f"has a bad {next(iter(damage))}" in trouble


WITHHELD = [
    "Don't unlock the front door.",
    "Remind me to unlock the front door.",
    "Did you unlock the front door?",
    "Unlock the front door.",
    "Unlock the front door in five seconds.",
    "Turn off the front door light.",
    "Lift the garage door.",
    "Don't turn on the bed light.",
    "I turned on the bed light.",
    "Turn on the TV tomorrow.",
]
PASSED = [
    "Turn on the bed light.",
    "Is the garage door open?",
    "Close the garage door.",
    "When does the bakery open?",
    "Who painted the Night Watch?",
    "Set a timer for five minutes.",
    "Remind me to call Ada.",
    "No, thank you.",
]


@pytest.mark.parametrize("has_token", [True, False])
def test_the_server_gives_a_keyword_agent_only_what_the_guard_allows(linked, home, registry, has_token):
    home.results[DRY_RUN] = {"results": [None]}
    text_for = Services(linked[0].registry if has_token else registry, offers_intents=False).text_for
    told = {text: text_for(Transcript(text, "en")) for text in WITHHELD + PASSED}
    assert told == dict.fromkeys(WITHHELD, "") | {text: text for text in PASSED}


def test_the_server_lets_a_trigger_of_home_assistant_through(linked, home):
    text_for, text = Services(linked[0].registry, offers_intents=False).text_for, "Make the kitchen sparkle."
    home.results[DRY_RUN] = {"results": [{"match": True, "source": "trigger"}]}
    assert text_for(Transcript(text, "en")) == text
    home.results[DRY_RUN] = {"results": [None]}
    assert text_for(Transcript(text, "en")) == ""


def test_the_servers_agent_asks_first_and_reads_what_was_withheld_from_others(linked, home):
    services = Services(linked[0].registry, offers_intents=True)

    def answer(text, conversation_id="one", probability=1.0):
        told = services.text_for(Transcript(text, "en", readings=(Reading(text, probability),)))
        assert "lock" not in told
        request = WyomingTranscript(told, {"conversation_id": conversation_id})
        (event,) = ask(server, [request], "intent", "not-recognized", "handled")
        return event.data.get("name") or (event.data["text"], event.data.get("continue_conversation", False))

    question, refusal = ("Unlock Front Door: are you sure?", True), ("Sorry, I didn't understand that.", False)
    with serving(services) as server:
        assert [answer("unlock the front door"), answer("yes", "another")] == [question, refusal]
        assert [answer("yes"), answer("yes")] == ["HassTurnOff", refusal]
        assert [answer("unlock the front door"), answer("no")] == [question, ("Okay, I won't.", False)]
        assert answer("unlock the front door") == question and "didn't hear a yes" in answer("yes", probability=0.6)[0]
        assert "can't do that later" in answer("turn on the bed light in two seconds")[0]
        assert answer("will it rain tomorrow") != "HassGetWeather"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("hooks: {wake: {confirm: true, run: [ls]}}", "hooks.wake.confirm: a hook runs by itself"),
        ("actions: {HassUnlock: {confirm: true}}", "cannot apply. Add a `home_assistant` section"),
        ("satellite: {}\nactions: {HassTurnOn: {confirm: true}}", "cannot apply. Add a `home_assistant` section"),
    ],
)
def test_a_confirm_that_cannot_apply_is_an_error(registry, write, text, fault):
    with pytest.raises(ConfigError, match=fault):
        check_config(registry.reloaded(load_config(write(text))))


def test_a_server_that_cannot_ask_refuses_a_confirm(registry, write):
    config = load_config(write("actions: {CancelTimer: {confirm: true}}"))
    with pytest.raises(ConfigError, match=r"cannot ask this question\. Start it with --offer-intents"):
        Services(registry.reloaded(config), offers_intents=False)


def test_doctor_finds_a_unit_of_serve_that_cannot_ask(write, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    for folder in ("wakeful", "systemd/user"):
        (tmp_path / folder).mkdir(parents=True)
    config = load_config(write("actions: {CancelTimer: {confirm: true}}", "wakeful/config.yaml"))
    unit.unit_path(unit.SERVE_UNIT_NAME).write_text(unit.unit_text("wakeful serve", name=unit.SERVE_UNIT_NAME))
    assert [finding.verdict for finding in checkup.check_programs(config)] == ["fault"]
    write("WAKEFUL_SERVE=--offer-intents", "wakeful/environment")
    assert [finding.verdict for finding in checkup.check_programs(config)] == ["ok"]


@pytest.mark.parametrize(
    ("code", "risky", "harmless"),
    [
        (
            "de",
            ["öffne das Tor", "mach die Garage auf", "entriegle die Haustür", "öffne das Garagentor"],
            "öffne die Vorhänge",
        ),
        ("fr", ["ouvre le portail", "déverrouille la porte", "ouvre la porte du garage"], "ouvre les rideaux"),
        ("es", ["abre la puerta", "abre el garaje", "desbloquea la puerta"], "abre las cortinas"),
        ("it", ["apri il cancello", "apri la porta"], "apri le tende"),
        ("nl", ["open de poort", "doe de deur open"], "open de gordijnen"),
    ],
)
def test_risky_words_are_known_in_each_language(code, risky, harmless):
    found = {text: deed_by_meaning(Command(text, "Anything", language=code)).is_risky for text in [*risky, harmless]}
    assert found == dict.fromkeys(risky, True) | {harmless: False}


def test_the_server_hears_most_spoken_answers_clearly_enough(registry):
    transcriber = registry.transcriber("en", Services(registry, offers_intents=True).grammars["en"])
    said = [(text, voice) for text in ("Yes, please.", "Yes, do it.", "Yes.") for voice in ("john", "ljspeech")]
    heard = [transcriber.transcribe([scene(0.3, text, 1.0, voice=voice)]) for text, voice in said]
    answers = [yes_or_no(Heard(one.text, readings=one.readings), registry.answer_matcher) for one in heard]
    assert answers.count("Yes") >= 4
