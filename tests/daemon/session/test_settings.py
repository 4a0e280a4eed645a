import json
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT

from wakeful.cli import main
from wakeful.config import Config, load_config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.settings import change_settings, get_setting
from wakeful.daemon.skills.config_keys import all_settings
from wakeful.errors import ConfigError, WakefulError


def test_every_key_has_a_description():
    assert {"wake.phrases.*.sounds", "actions.*.http.json", "skills.weather.place"} <= {
        one.key for one in all_settings()
    }
    assert [one.key for one in all_settings() if not one.description.endswith((".", '."'))] == []


def test_a_setting_gives_its_type_range_and_default():
    found = {one.key: one for one in all_settings()}
    volume = found["audio.volume"]
    assert (volume.schema, volume.default) == ({"type": "number", "minimum": 0, "maximum": 1}, 1.0)
    assert found["skills.weather.units"].schema["enum"] == ["metric", "imperial"]
    assert found["chat.url"].is_required and found["chat.key"].is_secret and found["chat"].is_section


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("weather: {place: Leeds}", "line 1: weather: unknown key here. It belongs at `skills.weather`."),
        ("wether: {place: Leeds}", "It belongs at `skills.weather`."),
        ("sensitivity: 0.6", "`wake.sensitivity`"),
        ("wake.sensitivity: 0.6", "`wake: {sensitivity: …}`"),
        ("audio: {room: Den}", "It belongs at `room`."),
        ("chat: {url: 'http://a', model: m}\nskills: {chat: {url: x}}", "It belongs at `chat.url`."),
        ("skills: {weather: {stations: {}}}", "It belongs at `skills.media.stations`."),
        ("wake: {model: mine.wake}", "Did you mean 'models'?"),
    ],
)
def test_a_misplaced_key_is_pointed_to_its_place(write, content, message):
    with pytest.raises(ConfigError) as raised:
        _ = ModelRegistry(load_config(write(content))).skills
    assert message in str(raised.value)


def test_a_change_keeps_the_comments_the_mode_and_the_link(write, tmp_path):
    before = (ROOT / "config.yaml").read_text()
    (real := write(before, "real.yaml")).chmod(0o640)
    (link := tmp_path / "config.yaml").symlink_to(real)
    config = change_settings(link, {"wake.sensitivity": 0.7, "skills.media.stations.Radio 3.5": "https://a.example/b"})
    stations = 'skills:\n  media:\n    stations:\n      Radio 3.5: "https://a.example/b"\n'
    assert real.read_text() == before.replace("sensitivity: 0.5", "sensitivity: 0.7").replace("skills: {}\n", stations)
    assert link.is_symlink() and stat.S_IMODE(real.stat().st_mode) == 0o640
    assert get_setting(config, "skills.media.stations") == {"Radio 3.5": "https://a.example/b"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"audio.volume": 0.5, "wake.sensitivity": 7}, "^wake.sensitivity: this should be less than or equal to 1"),
        ({"weather.place": "Leeds"}, "Did you mean `skills.weather`"),
        ({"audio.volume.up": 1}, "has one value"),
        ({"skills.weather.latitude": 50}, "give both"),
        ({"intents": ["missing.yaml"]}, "Cannot read .*missing.yaml"),
        ({"actions.GetTime.run": ["sh", "-c", "echo {text}"]}, "actions.GetTime.run"),
        ({"wake.phrases.0.text": "alexa"}, "Set the whole list"),
        ({"room": "a" * 20_000}, "at most 10,000"),
        ({"audio.volume": float("nan")}, "finite"),
    ],
)
def test_a_bad_change_saves_nothing(write, changes, message):
    file = write("room: Den  # ours\n")
    with pytest.raises(WakefulError, match=message):
        change_settings(file, changes)
    assert file.read_text() == "room: Den  # ours\n"
    assert list(file.parent.iterdir()) == [file]


def test_a_change_inside_a_short_form_or_an_emptied_section_turns_nothing_off(write):
    config = change_settings(
        write("history: true\nsatellite: {port: 7}"), {"history.max_mb": 5, "satellite.port": None}
    )
    assert (config.history.enabled, config.history.max_mb, config.satellite.port) == (True, 5, 6053)


def test_two_writers_keep_each_others_changes(tmp_path):
    file, changes = tmp_path / "new/config.yaml", [{"room": "Den"}, {"audio.chimes": False}]
    with ThreadPoolExecutor() as pool:
        list(pool.map(change_settings, [file, file], changes))
    assert (load_config(file).room, load_config(file).audio.chimes) == ("Den", False)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_values_come_with_defaults_and_without_secrets():
    config = Config(
        chat={"url": "http://a", "model": "m", "key": "s3cret"},
        cameras={"door": "http://me:s3cret@a"},
        actions={"A": {"http": {"url": "http://a", "headers": {"Authorization": "s3cret"}}}},
        skills={"media": {"mpd_password": "s3cret"}, "lists": False},
        language={"heard": ["de", "en"]},
    )
    assert "s3cret" not in json.dumps(get_setting(config, ""))
    keys = ["skills.alarms.snooze_s", "skills.lists", "language.heard", "home_assistant.url", "cameras.door"]
    assert [get_setting(config, key) for key in keys] == [540, False, ["de", "en"], None, "(hidden)"]


def test_the_command_takes_values_as_people_type_them(write, capsys):
    file = write("weather: {place: Leeds}  # misplaced\n")

    def config(*arguments):
        assert main(["config", *arguments, "--config", str(file)]) == 0
        return capsys.readouterr().out

    config("unset", "weather")
    typed = {
        "room": "007",
        "wake.phrases": "[jarvis, okay Barnaby]",
        "audio.gain_db": "-3.5",
        "skills.weather.place": "Leeds, UK #1: north",
        "skills.media.mpd_password": "{env:MPD}",
        "actions.GetTime.say": "{text}",
    }
    config("set", *(word for pair in typed.items() for word in pair), "audio.chimes", "off")
    assert {key: config("get", key).strip() for key in typed} == typed
    assert json.loads(config("get", "audio.chimes", "--json"))["value"] is False
    assert 'skills.media.mpd_password: "(hidden)"' in config("get")
    assert "# misplaced" in file.read_text()
