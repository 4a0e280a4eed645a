"""Who gets in, and what a paired device can and cannot reach."""

import socket
from datetime import timedelta

import pytest
from page_home import PATIENCE_S, Client, Home, fetch, open_socket
from websockets.exceptions import ConnectionClosed, InvalidStatus

from wakeful.daemon.page import listener, pairing, settings
from wakeful.daemon.system.private_files import state_folder

PAIR, SESSION = "/wakeful-api/pair", "/wakeful-api/session"
SETTINGS = """
actions:
  OpenGate: {confirm: true, http: {url: "http://127.0.0.1:9/SECRET", headers: {Authorization: SECRET}}}
  AddToList: {confirm: true}
skills:
  media: {mpd_password: SECRET, stations: {Jazz: "http://ann:SECRET@127.0.0.1:9/live?key=SECRET"}}
"""


@pytest.fixture(scope="module")
def home(assistant, tmp_path_factory):
    with Home(assistant, tmp_path_factory.mktemp("home"), SETTINGS, page="names: [Wakeful.Home.Arpa]") as home:
        yield home


@pytest.fixture
def client(home):
    with Client(home.port) as client:
        yield client


def test_a_link_works_once_and_leaves_no_secret_on_the_disk(home):
    response = fetch(home.port, "POST", PAIR, code := pairing.new_code("Ann's phone"))
    cookie, *attributes = response.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Strict"} <= {*attributes}
    assert fetch(home.port, "POST", PAIR, code).status == 401
    assert fetch(home.port, "POST", SESSION, Cookie=cookie).status == 204
    assert pairing.devices()[-1].name == "Ann's phone"
    files = [*(state_folder() / "page").rglob("*.json")]
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
    assert not any(cookie.partition("=")[2] in f"{file}{file.read_text()}" for file in files)


def test_a_link_expires(home, monkeypatch):
    code = pairing.new_code()
    monkeypatch.setattr(pairing, "LINK_LIFE", timedelta(0))
    assert fetch(home.port, "POST", PAIR, code).status == 401


def test_wrong_codes_neither_pair_nor_use_up_the_right_one(home):
    code = pairing.new_code()
    for guess in (b"", b"\xff\x00", b"../devices/x", code[:-1].encode(), code.swapcase().encode()):
        assert fetch(home.port, "POST", PAIR, guess).status == 401
    assert fetch(home.port, "POST", PAIR, b"x" * 1000).status == 413
    assert fetch(home.port, "POST", PAIR, code).status == 204


@pytest.mark.parametrize("origin", [None, "null", "http://evil.example", "http://127.0.0.1:1", "http://127.0.0.1"])
def test_another_site_cannot_use_a_paired_browser(home, client, origin):
    assert fetch(home.port, "POST", SESSION, Cookie=client.cookie, Origin=origin).status == 403
    assert fetch(home.port, "POST", PAIR, pairing.new_code(), Origin=origin).status == 403
    with pytest.raises(InvalidStatus, match="403"), open_socket(home.port, client.cookie, origin or "file://"):
        pass


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("evil.example", 421),
        ("127.0.0.1.evil.example", 421),
        ("localhost.evil.example", 421),
        ("", 421),
        ("localhost", 204),
        ("[::1]", 204),
        ("wakeful.home.arpa", 204),
    ],
)
def test_only_addresses_and_known_names_are_answered(home, client, host, status):
    host = f"{host}:{home.port}"
    assert fetch(home.port, "POST", SESSION, Cookie=client.cookie, Host=host, Origin=f"http://{host}").status == status


def test_a_stranger_gets_only_the_pages_own_files(home):
    with pytest.raises(InvalidStatus, match="401"), open_socket(home.port, f"wakeful-{home.port}=guess"):
        pass
    first = fetch(home.port, "GET", "/")
    assert "frame-ancestors 'none'" in first.headers["Content-Security-Policy"]
    assert first.body.startswith(b"<!doctype html>")
    for path in ("/static/x/../routes.py", "/static/x/%2e%2e/routes.py", "/config.yaml"):
        assert fetch(home.port, "GET", path).status == 404


def test_a_removed_device_can_do_nothing_more(home, client):
    pairing.remove(client.parts["device"])
    with pytest.raises(ConnectionClosed):
        client("mute", muted=True)
    assert not home.tell("status")[0].muted
    assert fetch(home.port, "POST", SESSION, Cookie=client.cookie).status == 401


def test_a_stranger_cannot_keep_a_connection_open(home, client, monkeypatch):
    monkeypatch.setattr(listener, "_STRANGER_TIMEOUT_S", 0.2)
    with socket.create_connection(("127.0.0.1", home.port), PATIENCE_S) as link:
        link.sendall(b"GET / HTTP/1.1\r\n")
        assert link.recv(1) == b""
    assert "error" not in client("ping")


def test_malformed_requests_leave_no_trace(home, caplog):
    with socket.create_connection(("127.0.0.1", home.port), PATIENCE_S) as link:
        link.sendall(b"\x16\x03\x01 nonsense\r\n\r\n")
        assert b" 400 " in link.recv(100)
    assert not caplog.records


@pytest.mark.parametrize("message", ["", "[]", '{"do": "ping"}', "[" * 20_000, b"\0"], ids=range(5))
def test_a_message_that_no_page_would_send_ends_the_connection(client, message):
    client.socket.send(message)
    with pytest.raises(ConnectionClosed):
        while True:
            client.receive()


FORBIDDEN = [
    ("setting", {"key": "actions.OpenGate.confirm", "value": False}),
    ("setting", {"key": "actions.OpenGate.http.url", "value": "http://127.0.0.1:9/"}),
    ("setting", {"key": "hooks.wake.run", "value": "true"}),
    ("setting", {"key": "matching.threshold", "value": 0}),
    ("setting", {"key": "page.host", "value": "0.0.0.0"}),
    ("setting", {"key": "history", "value": True}),
    ("setting", {"key": "skills.weather.forecast_url", "value": "http://127.0.0.1:9/"}),
    ("setting", {"key": "skills.weather.place", "value": "{file:config.yaml}"}),
    ("setting", {"key": "skills.weather.place", "value": {"run": ["true"]}}),
    ("setting", {"key": "audio.voice", "value": "config.yaml"}),
    ("setting", {"key": "wake.sensitivity", "value": 7}),
    ("audio_device", {"kind": "output", "device": "file:'|true'"}),
    ("room", {"name": "Hall", "input": "unknown", "output": "default", "first_name": "Kitchen"}),
    ("room", {"name": "Hall", "input": "default", "output": "default", "esphome": "127.0.0.1:9"}),
    ("station", {"name": "Files", "url": "file://localhost/config.yaml"}),
    ("station", {"name": "jazz", "url": "http://127.0.0.1:9/"}),
    ("skill", {"name": "actions", "is_on": False}),
    ("skill", {"name": "media", "is_on": False}),
    ("remove", {"kind": "actions", "name": "OpenGate"}),
    ("phrase", {"text": "jarvis", "is_wanted": False}),
    ("teach", {"wording": "lock the shed", "meaning": "flibber the wotsit"}),
    ("reload", {}),
]


def test_the_page_changes_nothing_beyond_its_list_and_sees_no_secret(home, client, monkeypatch):
    monkeypatch.setattr(settings, "list_devices", list)
    before = home.file.read_bytes()
    answers = [(do, fields, client(do, **fields).get("error", "")) for do, fields in FORBIDDEN]
    assert [one for one in answers if not one[2] or "Traceback" in one[2] or "bug" in one[2]] == []
    assert home.file.read_bytes() == before
    assert client.parts["settings"]["stations"] == [{"name": "Jazz", "host": "127.0.0.1"}]
    assert "SECRET" not in client.received


def test_the_guard_asks_before_a_button_acts_and_only_that_page_can_answer(home, client):
    asked = client("list", list="shopping", edit="add", item="figs")
    assert asked["asks"] and asked["reply"].endswith("are you sure?")
    home.ask("yes")
    with Client(home.port) as other:
        assert "error" in other("confirm", earlier=asked["id"])
    assert not (home.lists / "shopping.txt").exists()
    client("confirm", earlier=asked["id"])
    assert home.items() == ["figs"]
    assert "error" in client("confirm", earlier=asked["id"])
