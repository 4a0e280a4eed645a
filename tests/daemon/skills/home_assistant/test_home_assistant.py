import json
import logging
import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeRoom, Talk
from hassil.intents import RangeSlotList, TextSlotList
from hassil.sample import sample_expression
from helpers import COTTAGE, only, scene
from sound_server import wait_until
from wyoming.asr import Transcript
from wyoming_client import PATIENCE_S, ask, serving

from wakeful import Assistant
from wakeful.config import Config, load_config
from wakeful.daemon.moves import Run, Say
from wakeful.daemon.session.stream import Stream
from wakeful.daemon.skills.home_assistant.link import Link, LinkError
from wakeful.daemon.skills.home_assistant.names import current_names, fetch_names, kept_names, names_file
from wakeful.daemon.skills.home_assistant.refresher import NameRefresher
from wakeful.daemon.skills.home_assistant.sentences import REWORDINGS_FILE, last_resort_sentences, with_names
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.errors import ConfigError
from wakeful.events import Action, Intent, Reply
from wakeful.models.intents.plain import plain_sentence
from wakeful.models.intents.sentences.files import load_intents
from wakeful.models.intents.sentences.room_context import supply_room
from wakeful.models.intents.sentences.templates import TemplateMatcher


@pytest.fixture(scope="module", autouse=True)
def own_state_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def home():
    fake = FakeHomeAssistant()
    names_file(config_for(fake)).unlink(missing_ok=True)  # an earlier test may have had the same port
    yield fake
    fake.stop()


def config_for(home, config=None, **settings):
    section = {"url": home.url, "token": TOKEN, "device": "Speaker", "timeout_s": PATIENCE_S} | settings
    return Config(home_assistant=section, **config or {})


@pytest.fixture(scope="module")
def linked(assistant):
    """One assistant with the home's names."""
    fake = FakeHomeAssistant()
    config = config_for(fake, {"intents": [COTTAGE]})
    yield Assistant(config, assistant.registry.reloaded(config)), fake
    fake.stop()


@pytest.fixture
def say(linked):
    """Has a conversation with that assistant's names under another config, and gives what comes of each text."""
    assistant, _ = linked

    def converse(config, *texts):
        current_names(config)
        talk = Talk(assistant, config)
        moves = [move for text in texts for move in only(Run | Say, talk.output(text))]
        return [move.perform_now() if isinstance(move, Run) else move for move in moves]

    return converse


def test_exposed_entities_areas_and_aliases_are_fetched(home):
    names = fetch_names(config_for(home))
    assert names.entities["light"] == ["Bed Light", "Fjällbo Lamp", "Kitchen Lights"] and names.entities["fan"] == [
        "Attic Fan"
    ]
    assert (names.areas, names.floors) == (["Bedroom", "Boudoir", "Kitchen"], ["Upstairs"])
    assert [names.device_id(wanted) for wanted in ("pi", "speaker", "Bedroom")] == ["pi", "pi", "bed"]
    with pytest.raises(LinkError, match="Did you mean 'Kitchen'"):
        names.device_id("Kitchn")


def test_an_older_release_has_aliases_beside_the_friendly_name(home):
    home.results["config/entity_registry/get_entries"]["light.bed"] = {"aliases": ["Night Owl"]}
    assert fetch_names(config_for(home)).entities["light"] == ["Bed Light", "Kitchen Lights", "Night Owl"]


def test_a_spoken_alias_reaches_home_assistant_once_and_only_when_acting(linked):
    assistant, home = linked
    samples = scene(0.6, "Jarvis.", 0.3, "Turn on the Fjällbo lamp.", 1.5)
    stream = Stream(assistant, Run.perform_now)
    events = stream.feed(samples) + stream.finish()
    assert [event.text for event in only(Reply, events)] == ["Turned it on"] and only(Action, events)[0].ok
    assert not only(Reply | Action, assistant.stream().read("turn on the TV"))
    assert [(one["text"], one["device_id"], one["language"]) for one in home.commands] == [
        ("turn on the Fjällbo Lamp", "pi", "en")
    ]


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("could you power up the bed light", ["turn on the Bed Light"]),
        ("kill the lights in the boudoir", ["turn off the lights in the Boudoir"]),
        ("kill the lights", ["turn off the lights"]),
        ("kill all the lights", ["turn off all the lights"]),
        ("turn on the fan", ["turn on the fan"]),
        ("dim the bed light to twenty percent", ["set the Bed Light brightness to 20 percent"]),
        ("is the garage door shut", ["is the Garage Door shut"]),
        ("put oat milk on the shopping list", ["put oat milk on the Shopping List"]),
        ("secure the front door and shut the garage door", ["lock the Front Door", "shut the Garage Door"]),
        ("is the side gate shut", ["is the Side Gate closed"]),
        ("fire up the cellar dryer", ["turn on the dehumidifier"]),
        ("turn off socket number four", ["turn off Socket #4"]),
        ("how many lights are on", ["how many lights are on"]),
        ("who is at home", ["who is at home"]),
        ("what time is it", []),
        ("set a timer for five minutes", []),
    ],
)
def test_what_is_sent(home, say, text, sent):
    say(config_for(home), text)
    assert [command["text"] for command in home.commands] == sent


def test_follow_ups_keep_the_device_and_the_conversation(home, say):
    say(config_for(home, agent="conversation.other"), "turn on the bed light", "turn it off")
    assert [(one["text"], one.get("conversation_id"), one["agent_id"]) for one in home.commands] == [
        ("turn on the Bed Light", None, "conversation.other"),
        ("turn off the Bed Light", "chat", "conversation.other"),
    ]


def test_an_action_outranks_home_assistant_and_one_that_only_confirms_does_not(home, say):
    config = config_for(home, {"actions": {"HassUnlock": {"confirm": True}, "HassLock": {"say": "Mine."}}})
    assert say(config, "lock the front door", "unlock the front door", "no")[0].reply == "Mine." and not home.commands
    say(config, "unlock the front door", "yes")
    assert [command["text"] for command in home.commands] == ["unlock the Front Door"]


def test_a_refusal_is_spoken_and_is_no_success(home, say):
    home.answer = {"response_type": "error", "speech": {"plain": {"speech": "It is off"}}, "data": {"code": "failed"}}
    (outcome,) = say(config_for(home), "pause the TV")
    assert outcome.reply == "It is off" and "(failed)" in outcome.fault


def test_what_home_assistant_could_only_guess_at_is_not_sent(home, say):
    home.results["conversation/agent/homeassistant/debug"], text = {"results": [None]}, "don't turn on the bed light"
    assert "didn't understand" in say(config_for(home), text)[0].reply
    (outcome,) = say(config_for(home, {"fallback": {"run": ["echo", "{text}"], "say": "{output}"}}), text)
    assert (outcome.reply, outcome.fault, home.commands) == (text, None, [])
    say(config_for(home, agent="conversation.my_model"), text)
    assert [command["text"] for command in home.commands] == [text]


def test_each_sample_for_rewordings_is_an_official_sentence_and_keeps_its_event(home):
    """The samples have the intents and slots that programs were given before the official sentences were used."""
    names = fetch_names(config_for(home))
    (official, samples), texts = with_names([], names), []
    samples = replace(samples, intents=load_intents([REWORDINGS_FILE]).intents)
    supply_room(samples, None)
    examples = {
        name: one
        if isinstance(one, TextSlotList)
        else TextSlotList.from_strings(["20"] if isinstance(one, RangeSlotList) else ["milk"])
        for name, one in samples.slot_lists.items()
    }
    for block in (block for intent in samples.intents.values() for block in intent.data):
        domains = block.requires_context.get("domain", ())
        fitting = [one for one in samples.slot_lists["name"].values if one.context["domain"] in domains]
        some = {name: TextSlotList(name, one.values[:1]) for name, one in examples.items()}
        some["name"] = TextSlotList("name", fitting[:1])
        for sentence in block.sentences:
            texts += [
                " ".join(one.split()) for one in sample_expression(sentence.expression, some, samples.expansion_rules)
            ]
    ours, theirs = TemplateMatcher([samples]), TemplateMatcher([official, last_resort_sentences(names)])
    assert len(texts) > 150 and not [text for text in texts if theirs.match(text) != ours.match(text)]


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("lights on", "HassTurnOn", {"domain": "light"}),
        ("turn off the kitchen lights", "HassTurnOff", {"name": "Kitchen Lights"}),
        ("turn off the bedroom lights", "HassTurnOff", {"area": "Bedroom", "domain": "light"}),
        ("unlock the front door in the kitchen", "HassUnlock", {"name": "Front Door", "area": "Kitchen"}),
        ("shut the bedroom blinds", "HassTurnOff", {"area": "Bedroom", "device_class": "blind", "domain": "cover"}),
        ("announce that dinner is ready", "HassBroadcast", {"message": "dinner is ready"}),
        ("set a timer for 5 minutes", "StartTimer", {"minutes": 5}),
        ("change the volume to 50 percent", "SetVolume", {"volume": 50}),
        ("stop", "Stop", {}),
    ],
)
def test_official_sentences_are_understood_and_take_nothing_from_the_built_in_ones(linked, text, intent, slots):
    (command,) = linked[0].matcher.understand(text)
    assert (command.intent, command.slots) == (intent, slots)


def test_a_room_that_no_device_tells_is_said_outright(home, assistant):
    config = config_for(home, {"room": "Boudoir"}, device=None)
    linked = Assistant(config, assistant.registry.reloaded(config))
    events = Stream(linked, Run.perform_now).read("lights on")
    assert only(Intent, events)[0].slots == {"domain": "light", "area": "Boudoir"}
    assert [command["text"] for command in home.commands] == ["turn on the lights in the Boudoir"]


def test_a_users_file_adds_to_the_official_lists_and_gets_the_devices_room(home, write):
    file = write(
        """
        lists: {color: {values: [teal]}}
        expansion_rules: {turn: (turn|flick), set: (set|<missing>), light: (light|<light>)}
        intents: {Air: {data: [{sentences: [air this room], requires_context: {area: {slot: true}}}]}}
        """
    )
    match = TemplateMatcher(with_names([load_intents([file])], fetch_names(config_for(home)), None, "Kitchen")).match
    assert [match(f"make the bed light {color}").slots["color"] for color in ("teal", "red")] == ["teal", "red"]
    assert match("air this room").slots == {"area": "Kitchen"} and match("flick on the lamps").intent == "HassTurnOn"


def test_after_a_question_of_home_assistant_the_answer_needs_no_wake_phrase(linked, home):
    config = config_for(home, {"actions": {"HassUnlock": {"confirm": True}}}, agent="conversation.my_model")
    talk = Talk(linked[0], config)

    def converse(text, reply):
        home.answer = home.answer | {"speech": {"plain": {"speech": reply}}}
        for run in only(Run, talk.output(text)):
            talk.dialogue.report(run, run.perform_now())
        return talk.dialogue.question

    assert converse("I feel a draught", "Shall I close something?").is_unspoken
    assert converse("no", "Anything else?").is_unspoken
    assert not converse("unlock the front door", "Unlocked").is_unspoken  # it is still to be confirmed
    assert converse("no", "") is None and converse("turn on the TV", "Done.") is None
    sent = [(one["text"], one.get("conversation_id")) for one in home.commands]
    assert sent == [("I feel a draught", None), ("no", "chat"), ("turn on the TV", "chat")]


def test_the_path_of_the_supervisors_proxy_is_kept(home):
    assert fetch_names(config_for(home, url=f"{home.url}/core/")).areas and home.path == "/core/api/websocket"


def test_names_fill_the_users_lists_and_are_never_templates(home, write):
    file = write("intents: {Ping: {data: [{sentences: ['ping {name} in {area}']}]}}\nlists: {area: {values: [Shed]}}")
    matcher = TemplateMatcher(with_names([load_intents([file])], fetch_names(config_for(home))))
    assert matcher.match("ping Kettle (Old) in shed").slots == {"name": "Kettle (Old)", "area": "Shed"}
    assert not matcher.match("ping TV in kitchen") and not matcher.match("ping hidden light in shed")


def test_a_plain_sentence_has_the_words_for_its_values(registry, write):
    file = write(
        """
        intents: {Heat: {data: [{sentences: ["heat (to {level} percent;[the] {room})"], slots: {mode: warm}}]}}
        lists:
          level: {range: {from: 0, to: 100, multiplier: 0.01}}
          room: {values: [{in: "(den|study)", out: room_7}]}
        """
    )
    matcher = registry.reloaded(Config(intents=[file])).matcher
    (command,) = matcher.understand("please heat the study to thirty percent")
    assert command.slots == {"level": 0.3, "room": "room_7", "mode": "warm"}
    assert plain_sentence(command, matcher) == ("heat to 30 percent the den", "en")


@pytest.mark.parametrize(
    ("text", "device_id", "answer"),
    [
        ("secure the front door", None, ("HassTurnOn", {"name": "Front Door", "domain": "lock"})),
        ("kill the lights", "bed", ("HassTurnOff", {"domain": "light", "area": "Bedroom"})),
        ("kill the lights", "unknown", (None, {})),
        ("turn off all the lights", "bed", ("HassTurnOff", {"domain": "light"})),
        ("cancel the five minute timer", None, ("HassCancelTimer", {"start_minutes": 5})),
        ("start an 2 hour and 3 minutes timer", None, ("HassStartTimer", {"hours": 2, "minutes": 3})),
        ("extend the timer by two minutes", None, ("HassIncreaseTimer", {"minutes": 2})),
        ("skip this song", "bed", ("HassMediaNext", {"area": "Bedroom"})),
        ("put socks on the packing list", None, (None, {})),
        ("wake me up at seven", None, (None, {})),
        ("remind me to call Ada in 5 minutes", None, (None, {})),
        ("what time is it in Tokyo", None, (None, {})),
        ("what is seven times six", None, (None, {})),
        ("turn on the radio", None, ("SwitchOn", {"device": "Radio"})),
    ],
)
def test_served_intents_are_those_of_home_assistants_handlers(linked, text, device_id, answer):
    assistant, home = linked
    before = len(home.commands)
    with serving(Services(assistant.registry, offers_intents=True)) as server:
        (event,) = ask(server, [Transcript(text, {"device_id": device_id})], "intent", "not-recognized")
    assert (event.data.get("name"), {one["name"]: one["value"] for one in event.data.get("entities", [])}) == answer
    assert len(home.commands) == before


def test_a_client_with_no_section_gets_no_intent_that_only_a_skill_could_handle(assistant):
    with serving(Services(assistant.registry, offers_intents=True)) as server:
        texts = ("what time is it", "what time is it in Tokyo", "wake me up at seven", "add milk to my packing list")
        events = [ask(server, [Transcript(text)], "intent", "not-recognized")[0] for text in texts]
    assert [event.data.get("name") for event in events] == ["GetTime", None, None, None]


def test_a_wrong_token_is_named_and_no_token_reaches_a_log(home, say, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setattr(logging.getLogger("websockets.server"), "disabled", True)  # the fake's own
    (outcome,) = say(config := config_for(home, token="a-stale-token"), "turn on the TV")
    assert "refused the token" in outcome.fault and "token" in outcome.reply and not home.commands
    say(right := config_for(home), "turn on the TV")
    written = f"{outcome} {caplog.text} {config} {right} {names_file(right).read_text()}"
    assert "a-stale-token" not in written and TOKEN not in written


@pytest.mark.parametrize(("mishap", "cause"), [("silence", "gave no answer in"), ("hang up", "hung up")])
def test_a_command_with_no_answer_is_not_sent_again(home, say, mishap, cause, monkeypatch):
    current_names(config_for(home))
    home.mishap, ask_ = mishap, Link.ask

    def ask_with_no_time_left(link, kind, **fields):
        if kind == "conversation/process" and mishap == "silence":
            link._deadline_s = 0
        return ask_(link, kind, **fields)

    with monkeypatch.context() as hurried:
        hurried.setattr(Link, "ask", ask_with_no_time_left)
        (outcome,) = say(config_for(home), "turn on the TV")
    assert cause in outcome.fault and "don't know if that worked" in outcome.reply
    wait_until(lambda: home.commands, PATIENCE_S)
    home.mishap = None
    say(config_for(home), "pause the TV")
    assert sorted(command["text"] for command in home.commands) == ["pause the TV", "turn on the TV"]


def test_a_restart_is_named_and_nothing_is_sent_or_forgotten(home, say):
    names, troubles = current_names(config := config_for(home)), []
    home.results |= {"get_config": {"state": "STARTING"}, "get_states": []}
    assert "restarting" in say(config, "turn on the TV")[0].reply and not home.commands
    NameRefresher(config, pytest.fail, troubles.append).refresh()
    home.stop()
    assert "Cannot reach Home Assistant" in say(config, "turn on the TV")[0].fault
    assert "is starting" in troubles[0] and current_names(config) == names


def test_kept_names_are_used_without_asking_and_damaged_ones_are_fetched_again(home):
    names = current_names(config := config_for(home))
    assert current_names(config) == names and home.sign_ins == 1
    assert json.loads(names_file(config).read_bytes())["version"] == 1
    assert names_file(config).stat().st_mode & 0o077 == 0
    names_file(config).write_text('{"version": 1, "areas": ')
    assert current_names(config) == names == kept_names(config)


def test_the_refresher_reports_each_change_and_each_fault_once(home):
    current_names(config := config_for(home))
    changed, troubles = threading.Semaphore(0), []
    refresher = NameRefresher(config, changed.release, troubles.append)
    refresher.refresh()
    assert not changed.acquire(blocking=False)
    floors = home.results.pop("config/floor_registry/list")
    refresher.refresh()
    refresher.refresh()
    assert len(troubles) == 1 and "as an administrator" in troubles[0]
    home.results["config/floor_registry/list"] = [*floors, {"name": "Loft"}]
    refresher.start()
    assert changed.acquire(timeout=PATIENCE_S) and "Loft" in kept_names(config).floors
    refresher.stop()


def test_a_refused_token_is_not_offered_again_until_it_changes(home, write):
    write("stale", "token")
    config, seen = load_config(write(f"home_assistant: {{url: '{home.url}/lovelace/0', token: '{{file:token}}'}}")), []
    config = config.model_copy(update={"home_assistant": config.home_assistant.model_copy(update={"timeout_s": 180})})
    refresher = NameRefresher(config, lambda: seen.append("changed"), seen.append)
    refresher.refresh()
    refresher.refresh()
    assert home.sign_ins == 1
    write(f"\ufeff{TOKEN}\r\n", "token")
    refresher.refresh()
    assert "refused the token" in seen[0] and seen[1:] == ["changed"]


@pytest.mark.parametrize("url", ["homeassistant.local:8123", "ftp://home", "http://me:secret@home", "http://home:port"])
def test_a_bad_url_is_refused_without_quoting_the_token(write, url):
    with pytest.raises(ConfigError, match=r"home_assistant\.url") as error:
        load_config(write(f"home_assistant: {{url: '{url}', token: {TOKEN}}}"))
    assert TOKEN not in str(error.value)


def test_the_daemon_imports_none_of_this_by_itself():
    program = "import sys, wakeful.cli.assistant.run; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-P", "-c", program], text=True).split()
    assert not [name for name in modules if any(part in name for part in ("home_assistant", "wyoming", "websockets"))]


def test_its_own_sentence_for_an_alarm_goes_first_and_otherwise_the_skill_has_it(linked, home, tmp_path):
    room = FakeRoom(linked[0], tmp_path, config_for(home))
    assert [reply.text for reply in only(Reply, room.ask("I have to be awake by six"))] == ["Turned it on"]
    assert [command["text"] for command in home.commands] == ["I have to be awake by six"]
    home.results["conversation/agent/homeassistant/debug"] = {"results": [None]}
    room.ask("set an alarm")
    (reply,) = only(Reply, room.ask("seven in the morning"))
    assert reply.text.startswith("Alarm set for 7")
    assert len(home.commands) == 1
