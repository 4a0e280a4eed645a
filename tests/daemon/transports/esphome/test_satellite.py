"""The ESPHome satellite, with the real client library. The room has a fake microphone, loudspeaker and clock."""

import asyncio
import contextlib
import http.server
import json
import socket
import threading
import time
from dataclasses import replace

import aioesphomeapi as esphome
import numpy as np
import pytest
from aioesphomeapi import VoiceAssistantEventType as Kind
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeRoom
from helpers import COTTAGE, RATE, only, scene, speak, write_wav

from wakeful import Assistant, Reply, Transcript, Trouble, Wake
from wakeful.config import Config
from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.service.satellite import Satellite
from wakeful.daemon.transports.esphome import entities, media
from wakeful.daemon.transports.esphome.key import new_key
from wakeful.daemon.transports.interface import Clip
from wakeful.errors import InputError
from wakeful.models.speech.engine import Decoding, Recognition, SpeechEngine

KEY = new_key()
NO_COMMAND = "Who painted the Night Watch?"


class Script(SpeechEngine, Decoding):
    """A recognizer that hears its `text` in any speech."""

    progress, text = "closed sentence", ""

    def decode(self, *_, **__):
        return self

    def recognize(self):
        return Recognition(self.text, "en")


class Home:
    """Plays Home Assistant's part on a thread, while the test's thread is the room's audio loop."""

    def __init__(self, assistant, folder, key=KEY, keys=None, **limits):
        config = Config(intents=[COTTAGE], room="Kitchen", satellite={"port": 0, "key": key}, **keys or {})
        self.room = room = FakeRoom(assistant, folder, config)
        self._script, own = Script(), room.room.assistant
        own.for_requests, own.for_answers = (
            replace(one, engine=self._script) for one in (own.for_requests, own.for_answers)
        )
        self.satellite = Satellite(config, folder, room.state, room.host, lambda is_muted: self._mute(is_muted))
        self.satellite.limits = replace(self.satellite.limits, **limits)
        self.satellite.serve(room.room)
        self._loop, self._key, self._clients = asyncio.new_event_loop(), key, []
        self.starts, self.stops, self.audio, self.finished, self.states, self.accepts = [], [], b"", 0, {}, True
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def _mute(self, is_muted):
        self.room.state.is_muted = is_muted
        self.room.room.break_off()

    def until(self, condition):
        deadline_s = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline_s
            self.room.turn()
            self.satellite.settle()
            time.sleep(0.002)

    def begin(self, call, *arguments, **options):
        async def run():
            result = call(*arguments, **options)
            return await result if asyncio.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop)

    def do(self, call, *arguments, **options):
        future = self.begin(call, *arguments, **options)
        self.until(future.done)
        return future.result()

    def send(self, call, *arguments, **options):
        """It returns once both sides have handled everything that was sent before."""
        self.do(call, *arguments, **options)
        self.do(self.client.device_info)

    def dial(self, key):
        self._clients.append(client := self.do(esphome.APIClient, "127.0.0.1", self.satellite.port, noise_psk=key))
        self.do(client.connect, login=True)
        return client

    def connect(self):
        async def start(conversation_id, _flags, _settings, phrase):
            self.starts.append((phrase, conversation_id))
            self.audio = b""
            return 0 if self.accepts else await asyncio.Event().wait()

        async def stop(is_abort):
            self.stops.append(is_abort)

        async def audio(data, *_):
            self.audio += data

        async def finished(_):
            self.finished += 1

        self.client = self.dial(self._key)
        self.do(self.client.subscribe_states, lambda state: self.states.update({state.key: state}))
        handlers = {"handle_stop": stop, "handle_audio": audio, "handle_announcement_finished": finished}
        self.send(self.client.subscribe_voice_assistant, handle_start=start, **handlers)
        return self

    def event(self, name, **data):
        self.send(self.client.send_voice_assistant_event, Kind[f"VOICE_ASSISTANT_{name}"], data)

    def speak(self, *parts):
        self.room.play(scene(*parts))
        for _ in range(2):
            self.send(bool)

    def say(self, text, *before):
        """The fake clock then stands still until the client has had all that was sent to it."""
        self._script.text, earlier = text, len(self.replies)
        self.speak(*before, 0.3, "Something.", 0.8)
        return self.replies[earlier:]

    def call(self, text=NO_COMMAND):
        return self.say(text, 1.5, "Jarvis.", 0.3)

    def answer(self, text):
        return self.say(text, 1.2)

    def finish_run(self):
        for name in ("RUN_START", "STT_END", "RUN_END"):
            self.event(name)

    @property
    def replies(self):
        return [reply.text for reply in only(Reply, self.room.events)]

    def close(self):
        for client in self._clients:
            self.do(client.disconnect, force=True)
        self.do(lambda: [task.cancel() for task in asyncio.all_tasks() - {asyncio.current_task()}])
        self.satellite.close()
        self._loop.call_soon_threadsafe(self._loop.stop)


@pytest.fixture
def home_with(assistant, tmp_path):
    with contextlib.ExitStack() as stack:
        yield lambda own=assistant, **options: stack.enter_context(contextlib.closing(Home(own, tmp_path, **options)))


@pytest.fixture
def home(home_with):
    return home_with().connect()


@pytest.fixture(scope="module")
def sounds():
    """`/2` is a tone of two seconds."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            if not self.path[1:].isdigit():
                return self.send_error(404)
            body = as_wav(0.5 * np.sin(np.arange(int(self.path[1:]) * RATE, dtype=np.float32) / 5), RATE)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return self.wfile.write(body)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_request_goes_through_the_pipeline_and_a_question_is_followed_by_listening(home, sounds):
    home.call()
    assert (home.starts, home.stops) == ([("jarvis", "")], [False])
    sent, spoken = np.frombuffer(home.audio, "<i2") / np.float32(32768), speak("Something.")
    assert np.correlate(sent, spoken).max() == pytest.approx(spoken @ spoken, rel=0.02)
    home.event("RUN_END")  # of an earlier pipeline
    home.event("RUN_START")
    home.event("STT_END", text="what time is it")
    home.event("INTENT_END", conversation_id="talk", continue_conversation="1")
    home.event("TTS_START", text="Where?")
    home.event("TTS_END", url=f"{sounds}/2")
    home.until(lambda: home.replies)
    (clip,) = only(Clip, home.room.events)
    assert json.loads(clip.to_json()) == {"event": "reply", "text": "Where?", "language": "en"}
    assert len(clip.samples) / clip.rate_hz == pytest.approx(2, abs=0.01)
    assert ([one.text for one in only(Transcript, home.room.events)], home.finished) == ([NO_COMMAND], 0)
    assert home.answer("what time is it") == []  # no skill takes an answer
    assert (home.finished, home.starts[1:], home.room.hooks.count("done")) == (1, [(None, "talk")], 0)
    home.finish_run()
    assert (home.room.room.activity, home.replies) == (None, ["Where?"])


@pytest.fixture
def linked_home(home_with, assistant, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    fake = FakeHomeAssistant()
    fake.results["conversation/agent/homeassistant/debug"] = {"results": [None]}
    keys = {"home_assistant": {"url": fake.url, "token": TOKEN, "timeout_s": 120}}
    config = Config(intents=[COTTAGE], room="Kitchen", **keys)
    yield home_with(Assistant(config, assistant.registry.reloaded(config)), keys=keys).connect(), fake
    fake.stop()


def keeps_to_itself(home):
    for text in ("Don't unlock the front door.", "Did you open the garage?", "Don't turn on the lamp in two seconds."):
        assert home.call(text) == ["Sorry, I didn't understand that."], text
    assert home.call("Remind me to unlock the front door at noon tomorrow.")[0].startswith("Reminder set")
    assert home.call("Wake me at seven tomorrow morning.")[0].startswith("Alarm set")
    assert home.call("Unlock the front door.")[0].endswith("are you sure?") and home.answer("No.") == ["Okay, I won't."]
    return not home.starts


def test_with_no_token_the_pipeline_gets_only_what_the_guard_allows(home):
    assert keeps_to_itself(home)
    assert home.call("Unlock the front door in five seconds.") == ["Sorry, I didn't understand that."]
    assert home.call("Turn on the kettle and open the side gate.")[-1].endswith("are you sure?")
    home.answer("Yes.")
    assert not home.starts  # its audio would have held both commands
    for text in ("Turn on the bed light.", "Turn on the kettle.", "Open the blinds.", "Will it rain tomorrow?"):
        assert home.call(text) == [], text
        home.finish_run()
    for text in ("Turn off the front door light.", "Open the side gate."):
        runs = len(home.starts)
        assert home.call(text)[0].endswith("are you sure?") and len(home.starts) == runs
        assert home.answer("Yes.") == [] and len(home.starts) == runs + 1
        home.finish_run()
    assert len(home.starts) == 6


def test_with_a_token_commands_go_as_text_and_only_the_rest_as_audio(linked_home):
    home, fake = linked_home
    assert keeps_to_itself(home) and home.call("Turn off the front door light.") and not home.starts
    assert home.call() == [] and len(home.starts) == 1
    home.finish_run()
    fake.results["conversation/agent/homeassistant/debug"] = {"results": [{"match": True}]}
    assert home.call("Power up the bed light.") == ["Turned it on"] and len(home.starts) == 1
    assert [command["text"] for command in fake.commands] == ["turn on the Bed Light"]


def test_with_no_pipeline_the_room_answers_by_itself(home_with):
    home = home_with()
    home.send = lambda *_: None
    assert home.call("What time is it?") + home.call() == ["It is 12:00 PM.", "Sorry, I don't know such things."]


@pytest.mark.parametrize("fault", ["no response", "no speech-to-text"])
def test_a_pipeline_that_fails_is_reported(home, fault):
    home.accepts = fault != "no response"
    home.call()
    if home.accepts:
        home.event("ERROR", code="stt-provider-missing", message="None")
    home.room.wait(6)
    assert home.replies == ["Sorry, that didn't work." if home.accepts else "Sorry, I can't reach Home Assistant."]
    assert only(Trouble, home.room.events) and (home.accepts or not home.audio)


@pytest.mark.parametrize("fault", ["lost", "stalled"])
def test_a_request_that_home_assistant_may_have_acted_on_is_not_carried_out_again(home, fault):
    home.call()
    if fault == "lost":
        home.do(home.client.disconnect, force=True)
    else:
        home.room.wait(21)
        home.room.wait(31)
    home.until(lambda: home.replies)
    home.room.play(scene(2.0))
    assert home.replies == ["Home Assistant didn't answer, so I don't know if that worked."]
    assert "not tried again" in only(Trouble, home.room.events)[0].message


@pytest.mark.parametrize("is_muted", [False, True])
def test_a_question_from_home_assistant_is_announced_and_opens_only_an_unmuted_microphone(home, sounds, is_muted):
    home.send(home.client.switch_command, entities.MUTE, is_muted)
    announce = home.client.send_voice_assistant_announcement_await_response
    asked = home.begin(announce, f"{sounds}/2", 120, "Tea?", f"{sounds}/1", start_conversation=True)
    home.until(lambda: home.states[entities.MEDIA_PLAYER].state.name == "PLAYING" and home.replies)
    assert len(only(Clip, home.room.events)[0].samples) == pytest.approx(3 * media.RATE_HZ, rel=0.01)
    assert not asked.done()
    home.answer("Yes, please.")
    assert asked.result(120).success and len(home.starts) == 1
    assert (bool(home.audio), home.stops) == (not is_muted, [False])


@pytest.mark.parametrize("cause", ["media_stop", "wake phrase", "ring", "silence", "withheld"])
def test_a_question_that_is_dropped_gets_an_empty_answer(home, sounds, cause):
    """Until its pipeline has run, Home Assistant refuses announcements and takes any words as the answer."""
    home.room.ask("set a timer for 3 seconds" if cause == "ring" else "stop")
    announce = home.client.send_voice_assistant_announcement_await_response
    asked = home.begin(announce, f"{sounds}/2", 120, "Tea?", start_conversation=True)
    home.until(lambda: "Tea?" in home.replies)
    if cause == "media_stop":
        home.send(home.client.media_player_command, entities.MEDIA_PLAYER, command=esphome.MediaPlayerCommand.STOP)
    elif cause == "wake phrase":
        home.room.room.push_to_talk()
    elif cause == "silence":
        home.speak(7.0)
    else:
        home.say("Stop." if cause == "ring" else "Don't unlock the door.", 3.2)
    home.speak(0.2)
    assert asked.result(120).success and (len(home.starts), home.audio, home.stops) == (1, b"", [False])
    assert not home.room.sink.is_ringing
    home.room.room.break_off()
    assert home.call("What time is it?")[-1].startswith("It is") and len(home.starts) == 1


@pytest.mark.parametrize("url", ["{sounds}/missing", "file://{folder}/secret.wav"])
def test_an_announcement_that_cannot_be_fetched_is_spoken_in_wakefuls_voice(home, sounds, url, tmp_path):
    write_wav(tmp_path / "secret.wav", scene(1.0))
    home.begin(
        home.client.send_voice_assistant_announcement_await_response,
        url.format(sounds=sounds, folder=tmp_path),
        120,
        "Dinner.",
    )
    home.until(lambda: home.replies)
    assert (home.replies, only(Clip, home.room.events)) == (["Dinner."], [])
    assert "missing" not in home.room.troubles[0] and "secret" not in home.room.troubles[0]


def test_a_shared_timer_rings_once_even_if_home_assistant_is_late_and_stop_stays_in_the_room(home):
    def tell(change, timer_id, left_s):
        kind = esphome.VoiceAssistantTimerEventType[f"VOICE_ASSISTANT_TIMER_{change}"]
        home.send(home.client.send_voice_assistant_timer_event, kind, timer_id, timer_id, 60, left_s, left_s > 0)

    for name in ("tea", "rice", "eggs"):
        tell("STARTED", name, 60)
    tell("CANCELLED", "rice", 0)
    home.room.wait(60)
    tell("FINISHED", "tea", 0)
    assert home.replies == ["Your tea timer is done."]
    home.room.wait(4)
    tell("FINISHED", "eggs", 0)
    home.room.wait(2)
    assert (home.replies[1:], home.room.sink.is_ringing) == (["Your eggs timer is done."], True)
    home.call("Stop.")
    assert (home.room.sink.is_ringing, home.starts) == (False, [])


def test_its_entities_and_wake_words_are_set_from_home_assistant_and_outlast_a_restart(home_with):
    home = home_with().connect()
    info, (found, _) = home.do(home.client.device_info), home.do(home.client.list_entities_services)
    assert (info.friendly_name, info.suggested_area) == ("Kitchen", "Kitchen")
    assert [one.name for one in found] == ["Media player", "Mute", "Volume", "Sensitivity"]
    home.send(home.client.number_command, entities.VOLUME, 30)
    home.send(home.client.number_command, entities.SENSITIVITY, 0.75)
    home.send(home.client.number_command, entities.SENSITIVITY, float("nan"))
    assert home.room.room.assistant.detector.phrases[0].sensitivity == 0.75
    home.room.ask("louder")
    home.until(lambda: home.states[entities.VOLUME].state == 45)
    home.send(home.client.set_voice_assistant_configuration, [])
    again = home_with().connect()
    words = again.do(again.client.get_voice_assistant_configuration, 120)
    assert ([one.wake_word for one in words.available_wake_words], words.active_wake_words) == (["jarvis"], [])
    assert again.do(again.client.device_info).mac_address == info.mac_address
    assert again.states[entities.SENSITIVITY].state == 0.75
    again.call()
    assert not only(Wake, again.room.events)
    again.send(again.client.set_voice_assistant_configuration, ["jarvis"])
    again.call()
    assert len(again.starts) == 1


def test_the_media_player_plays_pauses_and_is_turned_down_during_a_request(home, sounds, monkeypatch):
    played, may_play = [], threading.Semaphore(0)

    class Loudspeaker:
        rate_hz, was_stopped = 48_000, False

        def __init__(self, _name): ...

        def stop(self):
            self.was_stopped = True
            may_play.release()

        def play_sounds(self, sounds):
            for sound in sounds:
                assert may_play.acquire(timeout=120)
                played.append(np.abs(sound.samples).max(initial=0))
                if self.was_stopped:
                    return

    def level_after(blocks):
        wanted = len(played) + blocks
        may_play.release(blocks)
        home.until(lambda: len(played) >= wanted)
        return played[-1]

    def command(state, **options):
        home.send(home.client.media_player_command, entities.MEDIA_PLAYER, **options)
        home.until(lambda: home.states[entities.MEDIA_PLAYER].state.name == state)

    monkeypatch.setattr(media, "Loudspeaker", Loudspeaker)
    command("PLAYING", media_url=f"{sounds}/4", volume=0.5)
    assert level_after(6) == pytest.approx(0.25, abs=0.01)
    home.room.room.push_to_talk()
    home.send(bool)
    assert level_after(6) < 0.05
    command("PAUSED", command=esphome.MediaPlayerCommand.PAUSE)
    command("PLAYING", command=esphome.MediaPlayerCommand.PLAY)
    may_play.release(100)
    home.until(lambda: home.states[entities.MEDIA_PLAYER].state.name == "IDLE")
    assert 40 <= len(played) <= 43  # it went on from where it was paused


@pytest.mark.parametrize(
    ("given", "error"),
    [(new_key(), esphome.InvalidEncryptionKeyAPIError), (None, esphome.RequiresEncryptionAPIError)],
    ids=["wrong key", "no key"],
)
def test_a_client_without_the_right_key_is_told_so_and_gets_nothing(home_with, given, error):
    home = home_with()
    with pytest.raises(error):
        home.dial(given)
    assert home.connect().states


def test_garbage_and_stalls_neither_keep_out_nor_throw_out_home_assistant(home):
    rng = np.random.default_rng(0)
    junk = [b"", b"GET / HTTP/1.1\r\n\r\n", b"\0\xff\xff\xff\xff", b"\0\2\1\xff\xff", b"\1\0\0\1\0\0", b"\1\xff\xff"]
    with contextlib.ExitStack() as stack:
        for sent in [*junk, *(start + rng.bytes(80) for start in (b"\0", b"\1\0\0\1\0\x31")), *[b""] * 20]:
            stack.enter_context(socket.create_connection(("127.0.0.1", home.satellite.port))).sendall(sent)
        assert home.do(home.dial(KEY).device_info).model
        home.call()
    assert len(home.starts) == 1 and not home.room.troubles


def test_a_flood_is_slowed_and_a_silent_client_is_dropped(home_with):
    home = home_with(messages_per_s=0.001, burst=5)
    flood, context = home.dial(KEY), home.room.state.skills.context
    home.do(lambda: [flood.number_command(entities.VOLUME, percent) for percent in range(1, 100)])
    home.until(lambda: context.volume < 1)
    with socket.create_connection(("127.0.0.1", home_with(hello_s=0.2).satellite.port), 120) as silent:
        assert silent.recv(1) == b""
    for _ in range(10):  # each would take one more message, if the flood had not been held back
        home.do(bool)
    assert context.volume <= 0.05


def test_a_port_that_is_taken_is_named(home, tmp_path):
    config = Config(satellite={"port": home.satellite.port, "key": KEY})
    with pytest.raises(InputError, match="already in use"):
        Satellite(config, tmp_path, home.room.state, home.room.host, bool)
