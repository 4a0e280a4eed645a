"""A live room's behaviour, with a fake source, sink and clock."""

import threading

import pytest
from fakes import FakeClock, FakeRoom
from helpers import COTTAGE, only, scene

from wakeful import Action, Intent, Reply, Transcript, Wake
from wakeful.config import Config
from wakeful.daemon.service import history, saved_state
from wakeful.daemon.transports.interface import Block
from wakeful.errors import ServiceError

ACTIONS = {
    "OpenGate": {"confirm": True, "say": "It is open."},
    "CloseGate": {"run": ["false"]},
    "SwitchOff": {"run": ["sleep", "300"], "timeout_s": 300, "say": ""},
}


@pytest.fixture
def room_with(assistant, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    rooms = []

    def make(clock=None, **settings):
        rooms.append(FakeRoom(assistant, tmp_path, Config(intents=[COTTAGE], actions=ACTIONS, **settings), clock))
        return rooms[-1]

    yield make
    for room in rooms:
        room.room.close()


@pytest.fixture
def room(room_with):
    return room_with()


def replies(events):
    return [reply.text for reply in only(Reply, events)]


def test_an_answer_is_heard_only_once_its_question_has_been_spoken(room):
    samples = scene(0.5, "Jarvis.", 0.8, "Open the garden gate.", 1.5)
    room.source.blocks.append(Block(samples, room.clock.now_s()))  # one long block, as after a backlog
    room.turn()
    assert room.sink.played == ["wake", "Open gate Garden Gate: are you sure?"]
    assert room.room.activity == "speaking"
    room.play(scene(1.2))
    assert (room.room.activity, room.hooks, room.sink.is_in_exchange) == ("listening", ["wake"], True)
    assert replies(room.play(scene(0.2, "Yes, do it.", 2.5))) == ["It is open."]
    assert (room.room.activity, room.hooks, room.sink.is_in_exchange) == (None, ["wake", "done"], False)


def test_the_wake_phrase_interrupts_a_reply_unless_the_room_said_it_itself(room):
    for _ in range(12):
        room.room.say(Reply("A long story.", "en"))
    room.source.hears_itself = True
    assert not room.play(scene(0.5, "Jarvis.", 2.0))[12:]
    assert room.sink.is_speaking
    room.source.hears_itself = False
    assert only(Wake, room.play(scene(0.5, "Jarvis.", 0.8)))
    assert not room.sink.is_speaking


def test_a_timer_rings_until_it_is_stopped_and_not_while_somebody_speaks(room):
    room.ask("set a timer for one minute")
    assert not room.wait(59)
    assert replies(room.wait(1)) == ["Your timer for 1 minute is done."]
    room.wait(2)
    assert (room.room.activity, room.sink.is_ringing) == ("ringing", True)
    room.room.push_to_talk()
    room.turn()
    assert not room.sink.is_ringing
    assert only(Intent, room.play(scene(0.3, "Stop.", 1.5)))[0].intent == "Stop"
    assert (room.room.activity, room.sink.is_ringing) == (None, False)


def test_muted_it_hears_nothing_but_push_to_talk(room):
    room.state.is_muted = True
    assert not room.play(scene(0.2, "Jarvis, what time is it?", 0.8))
    room.room.push_to_talk()
    assert replies(room.play(scene(0.4, "Never mind.", 1.0))) == ["Okay."]


def test_a_question_that_cannot_be_heard_waits_half_a_minute_for_a_typed_answer(room):
    room.source.is_open = False
    for wait_s, opens in ((29, True), (31, False)):
        room.ask("open the side gate")
        room.wait(wait_s)
        assert bool(only(Action, room.ask("yes"))) == opens


@pytest.mark.parametrize("text", ["purple monkeys dance", "close the side gate"])
def test_a_chime_marks_a_failure(room_with, text):
    room, silent = room_with(), room_with(audio={"chimes": False})
    for one in (room, silent):
        one.ask(text)
    assert room.sink.played == ["failure", *silent.sink.played]


def test_audio_that_has_waited_too_long_is_dropped(room):
    room.clock.advance(60)
    room.source.blocks.append(Block(scene(0.5, "Jarvis, what time is it?", 1.5), room.clock.now_s() - 10))
    assert (room.wait(0), room.source.losses) == ([], 1)


def test_a_request_that_took_too_long_to_hear_is_not_acted_on(room, monkeypatch):
    monkeypatch.setattr(room.source, "is_own_voice", lambda *_: room.clock.advance(9))
    room.source.blocks.append(Block(scene(0.5, "Jarvis, what time is it?", 1.5), room.clock.now_s()))
    events = room.wait(0)
    assert only(Wake, events) and not only(Transcript, events) and room.source.losses == 1


def test_timers_and_volume_outlast_a_restart_and_a_reload(room_with):
    room = room_with(clock := FakeClock())
    room.ask("set a pasta timer for nine minutes and set the volume to 40")
    clock.advance(60)
    clock.date = clock.date.replace(year=1970)  # within one boot, the date does not matter
    room = room_with(clock)
    room.room.use(room_with(clock).room.assistant)
    assert replies(room.ask("timer status")) == ["The pasta timer has 8 minutes left."]
    assert room.sink.volume == 0.4


@pytest.mark.parametrize("slow", ["saving", "translating a reply", "translating a request"])
def test_the_room_goes_on_hearing_while_slow_work_runs_and_events_keep_their_order(room_with, monkeypatch, slow):
    room, may_go_on, threads = room_with(language={"heard": "de" if "request" in slow else "en"}), threading.Event(), []

    def block(*_):
        threads.append(threading.current_thread())
        assert may_go_on.wait(300)

    translator = type(room.room.assistant.registry.translator)
    monkeypatch.setattr(saved_state, "write_private", block)
    monkeypatch.setattr(translator, "translate", lambda *_: block() or "what time is it")
    monkeypatch.setattr(type(room.room.assistant.replies), "_interpret", lambda *_: block() or Reply("Hallo", "de"))
    room.waits_for_translations = False
    room.room.ask(
        {"saving": "louder and quieter and quieter", "translating a reply": "say hi in German"}.get(slow, "Uhr")
    )
    room.play(scene(0.5, "Jarvis.", 0.8))
    assert (room.hooks, room.events) == (["wake"], [])
    may_go_on.set()
    room.waits_for_translations = True
    room.turn()
    assert threads and threading.current_thread() not in threads
    assert only(Wake, room.events) and only(Reply, room.events)


def test_stop_is_taken_when_every_queue_is_full(room):
    with pytest.raises(ServiceError, match="too much to do"):
        for _ in range(40):
            room.room.say(Reply("And more.", "en"))
    with pytest.raises(ServiceError, match="too much to do"):
        room.ask("what time is it")
    assert room.ask("please stop")[1].intent == "Stop"
    assert replies(room.ask("what time is it")) == ["It is 12:00 PM."]


def test_a_stuck_action_blocks_nothing(room):
    room.waits_for_actions = False
    room.room.ask("turn off the radio")
    assert replies(room.ask("what time is it")) == ["It is 12:00 PM."]
    room.wait(5)
    assert room.room.activity == "acting"


def test_an_error_costs_one_request_and_a_spoken_one_gets_an_apology(room, monkeypatch):
    hear = type(room.room._dialogue).hear
    monkeypatch.setattr(
        type(room.room._dialogue), "hear", lambda self, heard: hear(self, heard if "date" not in heard.text else 0)
    )
    with pytest.raises(ServiceError, match="failed with AttributeError"):
        room.ask("what's the date")
    assert replies(room.play(scene(0.3, "Jarvis, what is the date?", 2.5))) == ["Sorry, that didn't work."]
    assert replies(room.play(scene(0.3, "Jarvis, never mind.", 1.0))) == ["Okay."]
    assert all("date" not in message for message in room.troubles)


def test_history_keeps_a_wake_only_if_it_is_on(room_with):
    for is_on in (False, True):
        room = room_with(history=is_on)
        room.play(scene(0.5, "Jarvis, never mind.", 1.0))
        room.room.close()
        assert [entry.phrase for _, entry in history.entries()] == ["jarvis"] * is_on


@pytest.mark.parametrize(
    ("earlier", "wait_s", "pause_s", "marks"),
    [
        ("Purple monkeys dance.", 20, 0.3, [True, False]),
        ("Purple monkeys dance.", 300, 0.3, [False, False]),
        ("What time is it?", 20, 2.5, [False, True]),
    ],
)
def test_that_was_not_for_you_marks_the_wake_that_is_meant(room_with, earlier, wait_s, pause_s, marks):
    room = room_with(history=True)
    room.play(scene(0.5, "Jarvis.", 0.3, earlier, 2.5))
    room.wait(wait_s)
    assert replies(room.play(scene(0.5, "Jarvis.", pause_s, "That wasn't for you.", 2.5))) == ["Sorry about that."]
    room.ask("that wasn't for you")
    room.room.close()
    assert [entry.is_false_wake for _, entry in history.entries()] == marks
