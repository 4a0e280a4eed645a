"""The files in `calendars` are model-written, in the shapes that Google, Apple and Outlook export."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import httpx2
import pytest
from fakes import FakeClock, FakeRoom, Talk
from helpers import only
from homes_abroad import Home

from wakeful.config import Config
from wakeful.daemon.skills.calendar.skill import CalendarSkill
from wakeful.daemon.skills.catalog import enabled_skills
from wakeful.errors import ConfigError, WakefulError
from wakeful.events import Reply, Trouble

FOLDER = Path(__file__).with_name("calendars")
FILES = {"Family": FOLDER / "google.ics", "Home": FOLDER / "apple.ics", "Work": FOLDER / "outlook.ics"}
SOURCES = {name: str(path) for name, path in FILES.items()}
TODAY = "Today: Swimming at 4:30 PM."
PASSWORD = "s3crét word"
# New York changes its clocks on the 14th of March, and London on the 28th.
ANSWERS = {
    "what's on today": TODAY,
    "what's on next week": "On Tuesday, March 16th: Team call at 1:00 PM. On Friday, March 19th: Green bin.",
    "what did I have yesterday": "Yesterday: Team call at 2:00 PM.",
    "what do we have on the 30th": (
        "On Tuesday, March 30th: School holidays until Friday, April 2nd and Team call at 2:00 PM."
    ),
    "do I have anything on March 24th": "There is nothing in the calendar for then.",
    "what's on the 25th": "On Thursday, March 25th: Swimming at 5:00 PM.",
    "am I free this evening after 6": "There is nothing in the calendar for then.",
    "am I busy on Friday at 11": "On Friday, March 12th: Black bin and Supplier review at 11:00 AM.",
    "what's my next appointment": "Swimming is today at 4:30 PM.",
    "what day is bin day": "Black bin is on Friday, March 12th. Green bin is on Friday, March 19th.",
    "when is Maya's dentist appointment": "Dentist (Maya) is tomorrow at 9:30 AM.",
    "when is Zoe's birthday": "Zoë’s birthday is on Monday, May 3rd.",
    "when is payday": "Payday is on Wednesday, March 31st.",
    "where is the piano exam": (
        "Piano exam is on Saturday, March 13th at 10:00 AM. The place is Town Hall 1 High Street."
    ),
    "when does swimming finish": "Swimming is today from 4:30 PM to 5:15 PM.",
    "is there swimming on the 17th": "Not then. Swimming is today at 4:30 PM.",
    "how many days until the school holidays": "School holidays is in 19 days, on Monday, March 29th.",
    "when is my pub quiz": "I can't find pub quiz in the calendar.",
    "when is Maya's birthday": "I can't find Maya's birthday in the calendar.",
}


def wednesday():
    return FakeClock(datetime(2027, 3, 10, 10, 20, tzinfo=ZoneInfo("Europe/London")))


def config_with(**sources):
    return Config(skills={"calendar": {"sources": sources}})


@pytest.mark.parametrize("text", ANSWERS)
def test_it_reads_calendars_as_they_are_exported(assistant, text):
    assert Talk(assistant, config_with(**SOURCES), wednesday())(text) == [ANSWERS[text]]


def test_follow_ups_and_one_calendar_by_its_name(assistant):
    talk = Talk(assistant, config_with(**SOURCES), wednesday())
    assert talk("what's in my work calendar on Friday") == ["On Friday, March 12th: Supplier review at 11:00 AM."]
    assert talk("and tomorrow?") == ["There is nothing in the calendar for then."]
    talk.wait(8 * 3600)
    assert talk("what's on my calendar") == ["There is nothing more in the calendar today."]
    assert talk("when is swimming") == ["Swimming is on Thursday, March 25th at 5:00 PM."]
    assert talk("what about the dentist") == ["Dentist (Maya) is tomorrow at 9:30 AM."]
    assert talk("when is Christmas") == ["Christmas is on Saturday, December 25th."]


def test_a_condition_is_no_question_about_an_event(assistant):
    talk = Talk(assistant, config_with(**SOURCES), wednesday())
    (reply,) = talk("when I get home feed the cat")
    assert reply == "Sorry, I didn't understand that."


def test_good_morning_tells_the_day(assistant, tmp_path):
    assert TODAY in FakeRoom(assistant, tmp_path, config_with(**SOURCES), wednesday()).reply("good morning")


def test_with_no_calendar_it_says_how_to_add_one(assistant):
    assert "skills, calendar, sources" in Talk(assistant)("what's on my calendar today")[0]
    assert Talk(assistant)("when is the World Cup") == ["Sorry, I don't know such things."]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "  \r").encode(),
        lambda text: text.encode("cp1252"),
        lambda text: text.encode().replace(b"\xc3\xab", b"\xc3\r\n \xab"),
        lambda text: text.replace("FREQ=WEEKLY;INTERVAL=2", "FREQ=SECONDLY", 1).encode(),
        lambda text: text.replace("FREQ=WEEKLY;INTERVAL=2", "FREQ=SOMETIMES", 1).encode(),
        lambda text: text.replace("DTSTART;VALUE=DATE:20270108", "DTSTART:soon").encode(),
    ],
)
def test_another_encoding_or_one_bad_event_costs_no_other_event(assistant, tmp_path, saved):
    (file := tmp_path / "home.ics").write_bytes(saved(FILES["Home"].read_text("utf-8")))
    talk = Talk(assistant, config_with(Home=str(file)), wednesday())
    assert talk("what's on the 3rd of May") == ["On Monday, May 3rd: Zoë’s birthday."]


def test_a_page_that_is_no_calendar_never_replaces_the_copy(assistant, tmp_path):
    config = config_with(Family=str(shutil.copy(FILES["Family"], file := tmp_path / "family.ics")))
    assert FakeRoom(assistant, tmp_path, config, wednesday()).reply("what's on today") == TODAY
    file.write_text("<html>Please log in</html>")
    for _ in range(2):
        events = FakeRoom(assistant, tmp_path, config, wednesday()).ask("what's on today")
        assert only(Reply, events)[0].text.endswith(f"last copy, from 10:20 this morning. {TODAY}")
        assert "no whole iCalendar" in only(Trouble, events)[0].message
    assert [one.stat().st_mode & 0o777 for one in tmp_path.rglob("calendars/*")] == [0o600]


@pytest.mark.parametrize(
    ("source", "message"),
    [({}, "either `ics` or `caldav`"), ({"caldav": "dav.example"}, "as an address"), ({"url": "x"}, "unknown key")],
)
def test_a_bad_source_is_refused(source, message):
    with pytest.raises(ConfigError, match=message):
        enabled_skills(config_with(Family=source))


@contextmanager
def radicale(folder):
    """A real server that has the three calendars. It gives its address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    (users := folder / "users").write_text(f"sam:{PASSWORD}", "utf-8")
    options = {
        "server-hosts": host, "storage-filesystem-folder": folder / "store", "auth-type": "htpasswd", "auth-delay": 0,
        "auth-htpasswd-filename": users, "auth-htpasswd-encryption": "plain", "logging-level": "critical",
    }  # fmt: skip
    command = [sys.executable, "-m", "radicale", "--config=", *(f"--{key}={one}" for key, one in options.items())]
    with (
        subprocess.Popen(command) as server,
        httpx2.Client(auth=("sam", PASSWORD), trust_env=False, timeout=60) as client,
    ):
        try:
            while server.poll() is None:
                with suppress(httpx2.ConnectError):
                    client.get(f"http://{host}/")
                    break
                time.sleep(0.1)
            for name, file in FILES.items():
                client.put(f"http://{host}/sam/{name}/", content=file.read_bytes()).raise_for_status()
            yield f"http://{host}"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with radicale(tmp_path_factory.mktemp("radicale")) as address:
        yield address


def test_a_caldav_account_gives_the_same_answers_as_the_files(assistant, server, tmp_path, monkeypatch):
    monkeypatch.setenv("CALDAV_PASSWORD", PASSWORD)
    config = config_with(Ours={"caldav": server, "username": "sam", "password": "{env:CALDAV_PASSWORD}"})
    room = FakeRoom(assistant, tmp_path, config, wednesday())
    for text, reply in ANSWERS.items():
        assert room.reply(text) == reply
        room.wait(20)


@pytest.mark.parametrize(
    "source", [{"caldav": "/sam/Home/"}, {"ics": "/sam/Home/"}, {"caldav": "/", "calendars": "Home"}]
)
def test_one_calendar_of_an_account(assistant, server, tmp_path, source):
    source = {key: server + one if key != "calendars" else one for key, one in source.items()}
    room = FakeRoom(
        assistant, tmp_path, config_with(Home=source | {"username": "sam", "password": PASSWORD}), wednesday()
    )
    assert room.reply("what's on this Friday") == "On Friday, March 12th: Black bin."


@pytest.mark.parametrize(
    ("key", "path", "more", "message"),
    [
        ("caldav", "/", {"password": "wrong"}, "refused the login"),
        ("ics", "/sam/Home/", {"password": "wrong"}, "refused the login"),
        ("ics", "/sam/secret-token.ics", {}, "answered 404"),
        ("caldav", "/", {"calendars": ["Holidays"]}, "no calendar 'Holidays'. Use one of: .*Home"),
    ],
)
def test_the_doctor_names_the_cause_and_no_secret(server, key, path, more, message):
    config = config_with(Home={key: server + path, "username": "sam", "password": PASSWORD, **more})
    enabled_skills(config)
    with pytest.raises(WakefulError, match=message) as error:
        list(CalendarSkill.diagnose(config))
    assert not any(secret in str(error.value) for secret in (PASSWORD, "secret-token", "127.0.0.1"))


def test_offline_it_answers_from_its_last_copy_and_says_so(assistant, tmp_path):
    with radicale(tmp_path) as address:
        login = {"username": "sam", "password": PASSWORD}
        config = config_with(
            Family={"caldav": f"{address}/sam/Family/", **login}, Home={"ics": f"{address}/sam/Home/", **login}
        )
        room = FakeRoom(assistant, tmp_path / "state", config, wednesday())
        assert room.reply("what's on today") == TODAY
    room.clock.advance(86_400)
    notes = [
        f"I can't reach the calendar {name}. I'm using my last copy, from 10:20 AM yesterday."
        for name in ("Family", "Home")
    ]
    for one in (room, FakeRoom(assistant, tmp_path / "state", config, room.clock)):
        assert one.reply("what's on tomorrow") == " ".join([*notes, "Tomorrow: Black bin."])
    never = FakeRoom(assistant, tmp_path / "new", config, room.clock)
    assert never.reply("what's on tomorrow") == "I can't reach the calendar Family. I can't reach the calendar Home."


@pytest.mark.parametrize(
    ("code", "text", "reply"),
    [
        ("de", "was steht am Samstag an", "Samstag, der 13. März: Piano exam um 10 Uhr."),
        ("es", "cuándo es swimming", "Swimming es hoy a las 16:30."),
    ],
)
def test_in_other_languages(code, text, reply):
    assert Home(code, wednesday(), skills={"calendar": {"sources": SOURCES}})(text) == reply
