"""What a button does to the room, what is kept, and the page's files."""

import gzip
import re
import socket
import ssl
import threading
from contextlib import ExitStack
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from helpers import ROOT
from page_home import Client, Home, fetch
from sound_server import wait_until
from tls_servers import Certificate

from wakeful.cli.assistant import page_switch
from wakeful.config import config_from_dict, load_config
from wakeful.daemon.page import assets, lists, requests, settings
from wakeful.daemon.service import history
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.settings import change_settings
from wakeful.daemon.transports.local.server import Device
from wakeful.errors import ConfigError, ServiceError


@pytest.fixture
def visit(assistant, tmp_path):
    """Gives a home with those settings, and a page that is open on it."""
    with ExitStack() as stack:

        def start(*given):
            home = stack.enter_context(Home(assistant, tmp_path, *given))
            client = stack.enter_context(Client(home.port))
            return home, client

        yield start


def test_a_button_leaves_the_rooms_conversation_alone(visit):
    home, client = visit("actions: {OpenGate: {say: It is open.}}")
    home.ask("add tea to the shopping list")
    assert home.ask("open the garden gate").endswith("are you sure?")
    client("list", list="shopping", edit="add", item="figs")
    assert home.ask("yes") == "It is open."
    home.ask("add rice to the shopping list")
    client("list", list="shopping", edit="tick", item="tea")
    assert home.ask("repeat that") == "I added rice to your shopping list."
    home.ask("undo that")
    assert home.items() == ["figs"]
    assert not any("figs" in text for text in home.sink().played)
    assert ("RemoveFromList", "tea") in [
        (one.intent, one.slots.get("item")) for one in home.events if one.event == "intent"
    ]
    client("ping")
    assert not any("figs" in str(one) for one in client.parts["activity"])


def test_a_change_that_is_sent_twice_is_made_once_and_in_the_files_own_style(visit):
    home, client = visit()
    (file := home.lists / "shopping.md").write_text(
        "# Shopping\n- [ ] butter\n  the salted one\n- [ ] **peanut butter**\n"
    )
    for _ in range(2):
        assert "error" not in client("list", list="shopping", edit="rename", item="butter", to="Irish butter")
        assert "error" not in client("list", list="shopping", edit="add", item="jam\x1b\n tart")
    assert not client("list", list="shopping", edit="tick", item="butter").get("asks")
    assert (
        file.read_text()
        == "# Shopping\n- [ ] Irish butter\n  the salted one\n- [ ] **peanut butter**\n- [ ] jam tart\n"
    )


def test_home_assistants_list_is_ticked_and_its_silence_holds_up_nothing(visit, monkeypatch):
    (server := FakeHomeAssistant()).todo = {"todo.shopping": [{"uid": "1", "summary": "Tea", "status": "needs_action"}]}
    (state,) = (one for one in server.results["get_states"] if one["entity_id"] == "todo.shopping")
    state["attributes"]["supported_features"] = 7  # it can keep an item as done
    try:
        _, client = visit(f"home_assistant: {{url: '{server.url}', token: {TOKEN}}}")
        wait_until(lambda: client("ping") and client.parts.get("list:shopping", {}).get("items") == ["Tea"])
        client("list", list="shopping", edit="tick", item="Tea")
        assert (server.todo["todo.shopping"][0]["status"], client.parts["list:shopping"]["items"]) == ("completed", [])

        is_asked, may_answer = threading.Event(), threading.Event()
        monkeypatch.setattr(lists, "_READ_EVERY_S", 0)
        monkeypatch.setattr(lists.ListReader, "_read", lambda *_: (is_asked.set(), may_answer.wait(), {})[-1])
        wait_until(is_asked.is_set)
        try:
            client("mute", muted=True)
        finally:
            may_answer.set()
        assert client.parts["rooms"][0]["muted"]
    finally:
        server.stop()


def test_editing_keeps_a_recurrence_that_the_page_cannot_express(visit):
    home, client = visit()
    home.ask("remind me to put the bins out every other Wednesday at 7 pm")
    client("ping")
    (old,) = client.parts["schedule"]
    edit = {"kind": "reminders", "entry": old["id"], "time": "20:15", "label": "bins", "repeat": "kept"}
    assert client("set_entry", **edit)["reply"].startswith("Reminder set")
    (new,) = client.parts["schedule"]
    assert (new["due"], new["repeat"], new["label"]) == ("2027-03-03T20:15", old["repeat"], "bins")
    assert client("set_entry", **edit)["error"] == "gone"
    client("set_entry", kind="alarms", time="00:05", date="2028-02-29", repeat="once")
    assert client.parts["schedule"][-1]["due"] == "2028-02-29T00:05"
    client("set_entry", kind="reminders", time="09:00", date="2027-04-30", repeat="month", label="rent")
    assert "9:00 AM on Friday, April 30th and then every month" in home.ask("what are my reminders")


@pytest.mark.parametrize(
    ("text", "outcome", "cause"),
    [
        ("what time is it", "done", None),
        ("set a timer", "asked", "missing"),
        ("set an alarm for seven zorblax", "asked", "unexplained"),
        ("purple monkey dishwasher", "refused", "unknown"),
        ("close the garden gate", "failed", None),
    ],
)
def test_activity_names_the_cause(visit, text, outcome, cause):
    home, client = visit("actions: {CloseGate: {run: ['false']}}")
    home.ask(text)
    client("ping")
    (exchange,) = client.parts["activity"]
    assert (exchange["outcome"], exchange["commands"][0]["cause"]) == (outcome, cause)


def test_activity_reaches_the_disk_only_with_history_and_is_erased_with_it(visit, tmp_path):
    home, client = visit()
    home.ask("spell zebra")
    client("ping")
    home.stop()
    home.file.write_text(home.file.read_text() + "history: true\n")
    home.start()
    home.ask("spell yak")
    wait_until((history.history_folder() / "activity.json").exists)
    assert not any(b"zebra" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    home.stop()
    home.start()
    with Client(home.port) as client:
        assert [one["text"] for one in client.parts["activity"]] == ["spell yak"]
        history.erase()
        client("ping")
        assert client.parts["activity"] == []


def test_a_setting_that_the_daemon_cannot_take_is_put_back(visit, monkeypatch):
    home, client = visit()

    def voice(registry):
        if registry.config.audio.voice == "cori":
            raise ServiceError("The voice cannot be fetched.")

    monkeypatch.setattr(ModelRegistry, "voice", property(voice))
    before = home.file.read_bytes()
    assert "cannot be fetched" in client("setting", key="audio.voice", value="cori")["error"]
    assert (home.file.read_bytes(), client.parts["faults"]) == (before, [])
    monkeypatch.undo()  # before the home takes back its own stand-in


def test_each_kind_of_setting_is_saved_and_shown(write, monkeypatch):
    devices = [Device("USB", kind, 1, 16_000, "ALSA") for kind in ("input", "output")]
    monkeypatch.setattr(settings, "list_devices", lambda: devices)
    monkeypatch.setattr("wakeful.daemon.session.settings.check_config", lambda _: None)
    file = write("skills: {weather: {latitude: 1, longitude: 2}}")

    def change(do, **fields):
        home = type("Assistant", (), {"config": load_config(file)})
        changes = settings.changes_for(requests.read_request({"id": 1, "do": do, **fields}), home)
        return settings.settings_part(change_settings(file, changes))

    assert (
        change("setting", key="skills.weather.place", value="York")["keys"]["skills.weather.place"]["value"] == "York"
    )
    change("setting", key="language.heard", value="nl")
    assert "latitude" not in file.read_text() and load_config(file).language.all_replies == ["nl"]
    assert change("station", name="Radio 2.0", url="https://127.0.0.1/a")["stations"][0]["name"] == "Radio 2.0"
    assert change("remove", kind="station", name="Radio 2.0")["stations"] == []
    assert change("audio_device", kind="output", device="USB")["rooms"][0]["output"] == "USB"
    rooms = change("room", name="Hall", input="USB", output="default", first_name="Kitchen")["rooms"]
    assert [(one["name"], one["input"]) for one in rooms] == [("Kitchen", "default"), ("Hall", "USB")]
    assert len(change("remove", kind="room", name="Hall")["rooms"]) == 1
    assert {"name": "clock", "is_on": False, "is_fixed": False} in change("skill", name="clock", is_on=False)["skills"]


def test_the_page_follows_its_config_with_tls_and_reports_a_taken_port(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(page_switch, "RETRY_S", 0.1)
    home, _ = visit()
    certificate = Certificate(tmp_path, "127.0.0.1", authority := Certificate(tmp_path))

    def follow(**page):
        home.switch.follow(config_from_dict({"page": {"port": home.port, **page}}))
        return home.tell("status")[0]

    assert "certificate and key" in follow(certificate=certificate.file).faults[0]
    status = follow(certificate=certificate.file, key=certificate.file.with_suffix(".key"))
    browser = build_opener(ProxyHandler({}), HTTPSHandler(context=ssl.create_default_context(cafile=authority.file)))
    assert (browser.open(status.page).status, status.faults) == (200, ())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status = follow(port=taken.getsockname()[1])
    assert (status.page, "already in use" in status.faults[0]) == (None, True)
    with pytest.raises(ConnectionRefusedError):
        fetch(home.port, "GET", "/")
    wait_until(lambda: (status := home.tell("status")[0]).page and not status.faults)


def test_a_fault_shows_only_the_host_of_an_address(visit):
    home, client = visit()
    home.daemon.faults.begin("disk", 'Cannot open "https://ann:p@ss@radio.example:8000/key?token=1". Check it.')
    client("ping")
    assert client.parts["faults"] == ['Cannot open "https://radio.example:8000". Check it.']


def test_the_key_alone_turns_it_on_for_this_machine_only(write):
    for text in ("page:", "page: true", "page: {}"):
        assert load_config(write(text)).page.address == "http://127.0.0.1:8750"
    assert load_config(write("page: false")).page is load_config(write("")).page is None
    with pytest.raises(ConfigError, match="give only the name"):
        load_config(write("page: {names: 'https://wakeful.local'}"))


def test_every_language_has_every_wording_with_the_same_placeholders():
    def placeholders(code):
        return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in assets.words_in(code).items()}

    english, keys = placeholders("en"), settings.settings_part(config_from_dict({}))["keys"]
    assert assets.page_languages() == ["de", "en", "es", "fr", "it", "nl"]
    for code in {*assets.page_languages()} - {"en"}:
        assert placeholders(code) == english | {f"about.{key}": [] for key in keys}
    scripts = "".join(file.read_text() for file in (ROOT / "daemon/page/static").glob("*.js"))
    code = "".join(file.read_text() for file in (ROOT / "daemon/page").glob("*.py"))
    assert {f"refusal.{key}" for key in re.findall(r'Refusal\("(\w+)"', code)} <= english.keys()
    assert {*re.findall(r'\bt\("([\w.]+)"', scripts)} - english.keys() == set()


def test_the_first_load_is_small_and_names_no_other_host():
    files = assets.Assets().by_path
    assert sum(len(one.gzipped) for one in files.values()) < 100_000
    texts = b"".join(gzip.decompress(one.gzipped) for one in files.values())
    assert {*re.findall(rb"https?://([\w.]+)", texts)} == {b"www.w3.org"}  # in the names of XML namespaces
