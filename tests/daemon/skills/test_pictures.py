"""The pictures skill and `wakeful describe`, with the real model."""

import time
from pathlib import Path

import psutil
import pytest
import sklearn.datasets
from fake_cameras import SnapshotCamera
from fakes import FakeRoom, Talk
from helpers import json_events, one_line_error, only

from wakeful import Assistant, Intent, Reply, Trouble
from wakeful.config import Config
from wakeful.daemon.skills.pictures import skill
from wakeful.daemon.skills.pictures.describer import Describer
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG

FLOWER = Path(sklearn.datasets.__file__).parent / "images/flower.jpg"


@pytest.fixture(scope="module")
def door():
    with SnapshotCamera(FLOWER.read_bytes()) as server:
        yield server


@pytest.fixture(scope="module")
def watcher(registry, door):
    paths = {"Front door": "/snapshot.jpg", "back_door": "/page", "Bob's shed": "/silent"}
    config = Config(cameras={name: door.url + path for name, path in paths.items()})
    return Assistant(config, registry.reloaded(config))


def wait_until(is_reached):
    deadline_s = time.monotonic() + 90
    while not is_reached():
        assert time.monotonic() < deadline_s
        time.sleep(0.01)


def replies(events):
    return [reply.text for reply in only(Reply, events)]


@pytest.mark.parametrize("words", ["What do you see?", "what's at the front door?"])
def test_with_no_camera_it_says_how_to_add_one(assistant, words):
    events = assistant.stream().read(words)
    assert only(Intent, events)[0].intent == "Describe"
    assert "Add one under cameras" in replies(events)[0]


def test_which_camera_is_meant(watcher):
    talk = Talk(watcher)
    assert talk("who's at the front door") == [("Describe", "Front door")]
    assert talk("what do you see in Bob's shed?") == [("Describe", "Bob's shed")]
    assert talk("is anyone at the door") == ["I have Front door and back_door. Which camera?"]
    assert talk("the back one") == [("Describe", "back_door")]
    assert talk("what's in the garage")[0].startswith("I have no camera called garage.")


@pytest.mark.parametrize("words", ["don't look at the front door", "is the front door open", "I see", "the front door"])
def test_talk_of_a_place_takes_no_picture(watcher, words):
    assert not any(isinstance(done, tuple) for done in Talk(watcher)(words))


def test_a_picture_is_described_in_a_child_that_can_be_stopped_and_ends_when_idle(watcher, door, tmp_path, monkeypatch):
    fetch(CATALOG["smolvlm"])
    describer, room, earlier = Describer(), FakeRoom(watcher, tmp_path), set(psutil.Process().children())
    monkeypatch.setattr(skill, "_describer", lambda: describer)

    def children():
        return set(psutil.Process().children()) - earlier

    room.waits_for_actions = False
    room.room.ask("what's in Bob's shed")
    wait_until(lambda: door.paths)
    assert replies(room.ask("what time is it"))
    room.waits_for_actions = True
    assert (only(Trouble, room.ask("stop")), children()) == ([], set())
    events = room.ask("what's at the back door")
    assert replies(events) == ["Let me look.", "Sorry, I get no picture from that camera."]
    assert "'back_door'" in only(Trouble, events)[0].message
    describer._idle_s, (child,) = 0, children()
    assert "flower" in replies(room.ask("what's at the front door?"))[-1]
    wait_until(lambda: not child.is_running())
    assert door.paths == ["/silent", "/page", "/snapshot.jpg"]


def test_describe_answers_a_question_in_another_language():
    fetch(CATALOG["smolvlm"])
    (event,) = json_events("describe", FLOWER, "--question", "What colour is the flower?", "--to", "de", "--beam", 1)
    assert (event["event"], event["file"], event["language"]) == ("caption", str(FLOWER), "de")
    assert "orange" in event["text"].lower()


def test_describe_refuses_a_bad_file_before_it_needs_the_model(write, tmp_path):
    cut = write(FLOWER.read_bytes()[:9000], "cut.jpg")
    assert "cut.jpg is cut off" in one_line_error("describe", cut, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert not (tmp_path / "cache").exists()
