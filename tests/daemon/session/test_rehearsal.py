"""The reply is worked out, and its sound made, during the silence that ends a request."""

from contextlib import closing

import numpy as np
import pytest
from fakes import FakeRoom
from helpers import COTTAGE, only, scene

from wakeful import Intent, Reply
from wakeful.config import Config
from wakeful.daemon.session import endpointer
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.local.loudspeaker import Loudspeaker
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue


@pytest.fixture
def room(assistant, tmp_path):
    actions = {"CloseGate": {"run": ["touch", str(tmp_path / "ran")], "say": "Closing the {gate}."}}
    room = FakeRoom(assistant, tmp_path, Config(intents=[COTTAGE], actions=actions))
    yield room
    room.room.close()


def saved(room):
    return {name: skill.save() for name, skill in room.state.skills.by_name.items()}


@pytest.mark.parametrize(
    ("text", "only_answers"),
    [
        ("what time is it", True),
        ("how long is left on the timer", True),
        ("what is six times seven", True),
        ("set a timer for ten minutes", False),
        ("cancel the pasta timer", False),
        ("wake me at seven tomorrow", False),
        ("remind me to call Ada in two hours", False),
        ("start the stopwatch", False),
        ("close the side gate", False),
    ],
)
def test_the_foreseen_reply_is_the_real_one_and_nothing_is_done_ahead(room, tmp_path, text, only_answers):
    room.ask("set a pasta timer for 20 minutes")
    before = repr(saved(room))
    assert room.room.responder.prepare(Heard(text)) == only_answers
    assert repr(saved(room)) == before and not (tmp_path / "ran").exists()
    assert room.sink.prepared == [room.reply(text)]


def test_a_skill_that_writes_files_is_not_rehearsed(room):
    assert not room.room.responder.prepare(Heard("put lemons on the shopping list")) and not room.sink.prepared


def test_a_spoken_request_is_rehearsed_and_done_once(room):
    events = room.play(scene(0.5, "Jarvis", 0.3, "Set a timer for two hours.", 2.0))
    assert room.sink.prepared[-1:] == [one.text for one in only(Reply, events)]
    assert len(room.state.skills.status()["timers"]) == 1


@pytest.mark.parametrize(("text", "sooner_s"), [("What time is it?", 0.24), ("Wake me at seven.", 0)])
def test_only_a_request_that_changes_nothing_ends_sooner(assistant, monkeypatch, text, sooner_s):
    def ended_s():
        return only(Intent, assistant.stream().feed(scene(0.5, "Jarvis", 0.3, text, 2.5)))[0].at_s

    with_it_s = ended_s()
    monkeypatch.setattr(endpointer, "_SOONER", 0)
    assert ended_s() - with_it_s == pytest.approx(sooner_s)


def test_a_question_that_goes_on_after_its_answer_is_answered_again(assistant):
    events = assistant.stream().feed(scene(0.5, "Jarvis", 0.3, "What time is it?", 1.4, "In London.", 2.5))
    assert [(one.intent or one.suggestion, one.slots) for one in only(Intent, events)] == [
        ("GetTime", {}),
        ("GetTime", {"place": "London"}),
    ]


class CountingVoice:
    rate_hz = 16_000

    def __init__(self):
        self.spoken = []

    def speak(self, text, language, slowness):
        self.spoken.append(text)
        yield np.full(10, len(text), np.float32)


@pytest.mark.parametrize(("guess", "made"), [("Done. Anything else?", 2), ("No.", 3)])
def test_a_prepared_sound_is_used_only_for_its_own_words(guess, made):
    with closing(PlaybackQueue("default", Faults(print))) as queue:
        queue.use(voice := CountingVoice())
        queue.prepare(Reply(guess, "en"))
        queue._preparer.submit(bool).result()
        sounds = queue._sounds_of(Reply("Done. Bye now.", "en"), Loudspeaker("default"))
        assert [one.samples[0] for one in sounds] == [5, 8] and len(voice.spoken) == made
