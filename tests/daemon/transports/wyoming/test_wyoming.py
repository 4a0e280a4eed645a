import asyncio
import json
import shutil
import signal
import socket
import subprocess
import sys
import threading
from functools import cache
from unittest.mock import AsyncMock, Mock

import numpy as np
import pytest
import soxr
from helpers import COTTAGE, RATE, WAKEFUL, scene
from hypothesis import given
from hypothesis import strategies as st
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncClient
from wyoming.event import Event
from wyoming.info import Describe, Info
from wyoming.intent import Intent, Recognize
from wyoming.ping import Ping
from wyoming.tts import Synthesize, SynthesizeChunk, SynthesizeStart, SynthesizeStop, SynthesizeVoice
from wyoming.wake import Detect
from wyoming_client import PATIENCE_S, as_pcm, ask, audio, exchange, kinds, read_until, send, serving

from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.transports.wyoming import listening
from wakeful.daemon.transports.wyoming.pcm import PcmFormat, PcmStream
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.daemon.transports.wyoming.workers import Account, AudioClock, Workers
from wakeful.errors import InputError
from wakeful.models.frontend.features import STEP_S
from wakeful.models.voice.piper import to_pipeline_rate

recording = cache(scene)
JARVIS, COMMAND = (0.6, "Jarvis.", 0.6), (0.3, "Turn on the porch light.")


@pytest.fixture(scope="module")
def services(registry):
    config = Config(intents=[COTTAGE], wake={"phrases": ["jarvis", "Smart Mirror"]})
    return Services(registry.reloaded(config), offers_intents=True)


@pytest.fixture(scope="module")
def server(services):
    with serving(services) as running:
        yield running


def wakes(server, messages):
    """Every answer to a stream; the pong shows that there are no more."""
    return [(event.type, event.data.get("name")) for event in ask(server, [*messages, Ping()], "pong")[:-1]]


def test_describe_lists_every_service_and_no_satellite(server):
    info = Info.from_event(*ask(server, [Describe()], "info"))
    assert [(model.name, model.phrase) for model in info.wake[0].models] == [
        ("jarvis", "jarvis"),
        ("smart_mirror", "Smart Mirror"),
    ]
    assert {"en", "de"} <= {*info.asr[0].models[0].languages} and info.asr[0].supports_transcript_streaming
    assert (info.tts[0].voices[0].name, info.tts[0].voices[0].languages) == ("ljspeech", ["en"])
    assert info.intent[0].models[0].languages == ["en"] and not (info.satellite or info.handle)


def test_intents_are_offered_only_on_request(services):
    with serving(Services(services.registry, offers_intents=False)) as server:
        assert not Info.from_event(*ask(server, [Describe()], "info")).intent
        assert "--offer-intents" in ask(server, [Recognize("turn on the kettle")])[0].data["text"]


@pytest.mark.parametrize(
    ("names", "answer"),
    [
        (None, ("detection", "jarvis")),
        (["smart_mirror", "jarvis"], ("detection", "jarvis")),
        (["smart_mirror"], ("not-detected", None)),
    ],
)
def test_the_clients_choice_of_wake_words_is_honoured(server, names, answer):
    assert wakes(server, [Detect(names), *audio(recording(*JARVIS))]) == [answer]


def test_with_nearest_room_one_utterance_wakes_only_one_stream(services, monkeypatch):
    monkeypatch.setattr("wakeful.daemon.transports.nearest._LATE_S", PATIENCE_S)  # the machine may be busy
    near = recording(*JARVIS)
    far = near + np.random.default_rng(1).normal(0, near.std() / 20, len(near))

    async def answers(*recordings):
        streams = (exchange(server, [Detect(), *audio(one)], "detection", "not-detected") for one in recordings)
        return [events[-1].type for events in await asyncio.gather(*streams)]

    with serving(services, nearest_room=True) as server:
        assert sorted(asyncio.run(answers(far, near))) == ["detection", "not-detected"]


def test_an_unknown_wake_word_never_wakes_and_is_reported(services):
    with serving(services) as server:
        assert wakes(server, [Detect(["ok_nabu"]), *audio(recording(*JARVIS))]) == [("not-detected", None)]
        assert "Choose one of: jarvis, smart_mirror" in server.reports[0]


def test_one_connection_serves_stream_after_stream(server):
    streams = [*audio(recording(0.6, "Smart mirror.")), *audio(recording(0.5))]
    assert wakes(server, [Detect(["Smart Mirror"]), *streams]) == [
        ("detection", "smart_mirror"),
        ("not-detected", None),
    ]


def test_a_detection_has_the_time_that_the_detector_gives_or_the_clients_own(server, services):
    (alone,) = services.wake.detector.scan([np.frombuffer(as_pcm(recording(*JARVIS)), "<i2") / np.float32(32768)])
    (found,) = ask(server, [Detect(), *audio(recording(*JARVIS), chunk_bytes=10**6)], "detection")
    assert found.data["timestamp"] == round(alone.at_s * 1000)
    chunks = audio(recording(*JARVIS), chunk_bytes=320)[1:-1]
    for number, chunk in enumerate(chunks):
        chunk.timestamp = 5000 + 10 * number
    (found,) = ask(server, [Detect(context={"room": 1}), *chunks, AudioStop()], "detection")
    assert (found.data["timestamp"], found.data["context"]) == (4990 + round(alone.at_s * 1000), {"room": 1})


def test_a_live_stream_is_heard_in_gathered_steps_and_wakes_no_later(server, services):
    async def speak():
        async with AsyncClient.from_uri(server.uri) as client:
            for number, message in enumerate([Detect(), *audio(samples, chunk_bytes=2560)[: 1 + steps]]):
                message.timestamp = number - 1
                await send(client, [message])
                await asyncio.sleep(0.01)
            return (await read_until(client, "detection"))[-1].data["timestamp"]

    samples = np.frombuffer(as_pcm(recording(2.0, *JARVIS)), "<i2") / np.float32(32768)
    (alone,) = services.wake.detector.scan([samples])
    steps = round(alone.at_s / STEP_S)
    assert asyncio.run(speak()) == steps


@pytest.mark.parametrize(("gap_s", "wait_s"), [(STEP_S, 0), (STEP_S / 10, 0.25)])
def test_partial_results_wait_while_audio_comes_faster_than_speech(gap_s, wait_s, monkeypatch):
    async def stream():
        peer, workers = Mock(is_ahead=False), Mock(run=AsyncMock(side_effect=lambda _, work: work()))
        heard = listening.AudioStream(peer, workers, None, transcription, 60, None)
        for chunk in audio(np.zeros(RATE), chunk_bytes=2560)[1:-2]:
            clock.monotonic.return_value += gap_s
            await heard.add(chunk.event())
        await heard.look_while_idle()

    transcription, clock = Mock(look=AsyncMock(), heard_s=0), Mock(monotonic=Mock(return_value=100.0))
    monkeypatch.setattr(listening, "time", clock)
    asyncio.run(stream())
    transcription.look.assert_awaited_once_with(pytest.approx(wait_s))


@pytest.mark.parametrize(("rate", "width", "channels"), [(48_000, 4, 2), (44_100, 3, 1), (22_050, 1, 3)])
def test_any_rate_width_and_channels_in_chunks_that_split_samples(server, rate, width, channels):
    whole = np.repeat(soxr.resample(recording(*JARVIS), RATE, rate) * 2.0**31, channels).astype("<i4")
    pcm = whole.view(np.uint8).reshape(-1, 4)[:, 4 - width :] ^ np.uint8(0x80 if width == 1 else 0)
    assert wakes(server, [Detect(), *audio(pcm.tobytes(), 4999, rate, width, channels)]) == [("detection", "jarvis")]


@given(st.sampled_from([8000, 16_000, 44_100]), st.integers(1, 4), st.integers(1, 3), st.integers(50, 30_000))
def test_the_samples_do_not_depend_on_the_chunks(rate, width, channels, chunk_bytes):
    pcm = np.random.default_rng(0).bytes(rate // 4 * width * channels)

    def converted(size):
        stream, blocks = PcmStream(PcmFormat(rate, width, channels)), []
        for at in range(0, len(pcm), size):
            stream.add(pcm[at : at + size])
            while stream.steps:
                blocks.append(stream.take())
        return np.concatenate([*blocks, stream.take()])

    assert np.array_equal(converted(chunk_bytes), converted(len(pcm))) and len(converted(len(pcm))) == RATE // 4


def test_speech_is_heard_with_the_users_names(server):
    messages = [Transcribe(language="en-GB", context={"id": 7}), *audio(recording(0.3, "Turn off Zoë's heater."))]
    events = ask(server, messages, "transcript-stop")
    assert kinds(events)[0] == "transcript-start" and kinds(events)[-3:-1] == ["transcript-chunk", "transcript"]
    assert Transcript.from_event(events[-2]) == Transcript("turn off Zoë's Heater", {"id": 7}, "en")


def test_partial_results_come_before_the_end_and_a_pause_loses_nothing(server):
    async def speak():
        async with AsyncClient.from_uri(server.uri) as client:
            await send(client, [Transcribe(), *audio(recording(*COMMAND, 0.8))[:-1]])
            while (await read_until(client, "transcript-chunk"))[-1].data["text"] != "turn on the Porch Light":
                pass
            await send(client, audio(recording("And turn off the kettle."))[1:])
            return (await read_until(client, "transcript"))[-1].data["text"]

    assert asyncio.run(speak()) == "turn on the Porch Light and turn off the Kettle"


def test_a_transcript_begun_in_the_closing_silence_is_not_made_again(server, services, monkeypatch):
    async def speak():
        async with AsyncClient.from_uri(server.uri) as client:
            await send(client, [Transcribe(), *audio(recording(*COMMAND, 0.8), chunk_bytes=10**6)[:-1]])
            await read_until(client, "transcript-chunk")
            monkeypatch.setattr(services.registry.recognizer.encoder, "encode", None)
            await send(client, audio(recording(0.3))[1:])
            return (await read_until(client, "transcript"))[-1].data["text"]

    assert asyncio.run(speak()) == "turn on the Porch Light"


def test_silence_and_no_audio_give_an_empty_transcript(server):
    for stream in (audio(recording(1)), [AudioStart(RATE, 2, 1), AudioStop()]):
        assert ask(server, [Transcribe(), *stream], "transcript")[-1].data["text"] == ""


def test_audio_that_was_not_announced_is_answered_as_both_kinds(server):
    events = ask(server, audio(recording(*COMMAND)), "transcript")
    assert (events[0].type, events[-1].data["text"]) == ("not-detected", "turn on the Porch Light")


def samples_of(events):
    chunks = [AudioChunk.from_event(event) for event in events if event.type == "audio-chunk"]
    pcm = np.frombuffer(b"".join(chunk.audio for chunk in chunks), "<i2")
    return to_pipeline_rate(pcm / np.float32(32768), chunks[0].rate)


def test_the_voice_says_the_text(server, registry, steady_voice):
    events = ask(server, [Synthesize("Good morning.", SynthesizeVoice("ljspeech"))], "audio-stop")
    assert (events[0].type, events[-1].type) == ("audio-start", "audio-stop")
    assert "morning" in registry.transcriber("en").transcribe([samples_of(events)]).text.lower()


def test_a_streamed_sentence_is_spoken_before_the_rest_has_come_and_only_once(server):
    async def speak():
        async with AsyncClient.from_uri(server.uri) as client:
            await send(client, [SynthesizeStart(), SynthesizeChunk("Hel"), SynthesizeChunk("lo. Good")])
            first = await read_until(client, "audio-chunk")
            repeated = Synthesize("Hello. Goodbye. " * 20)
            await send(client, [SynthesizeChunk("bye."), repeated, SynthesizeStop()])
            return first + await read_until(client, "synthesize-stopped")

    events = asyncio.run(speak())
    assert [kind for kind in kinds(events) if kind != "audio-chunk"] == [
        "audio-start",
        "audio-stop",
        "synthesize-stopped",
    ]
    assert 0.8 < len(samples_of(events)) / RATE < 6


def test_nothing_to_say_is_still_audio(server):
    assert kinds(ask(server, [Synthesize(" … ")], "audio-stop")) == ["audio-start", "audio-chunk", "audio-stop"]


@pytest.mark.parametrize("kind", [Transcript, Recognize])
def test_a_rewording_is_recognized(server, kind):
    intent = Intent.from_event(*ask(server, [kind("power up the kettle", context={"id": 1})], "intent"))
    assert (intent.name, [(one.name, one.value) for one in intent.entities]) == ("SwitchOn", [("device", "Kettle")])
    assert intent.context == {"id": 1}


def test_heard_text_never_goes_where_it_would_be_a_template(server):
    (event,) = ask(server, [Transcript("add {{ 7 * 7 }} to my errands")], "intent")
    assert event.data["entities"] == [{"name": "errand", "value": "{{ 7 * 7 }}"}] and "text" not in event.data


def test_several_commands_come_as_a_list_and_a_doubtful_one_as_none(server):
    events = ask(server, [Transcript("turn on the kettle and close the side gate")], "intents-stop")
    assert [event.data.get("name", event.type) for event in events[:-1]] == ["intents-start", "SwitchOn", "CloseGate"]
    for text in ("don't turn on the kettle", "", "kettle " * 100):
        assert kinds(ask(server, [Transcript(text)], "intent", "not-recognized")) == ["not-recognized"]


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([Transcribe(language="klingon")], "does not know the language"),
        ([Event("transcribe", {"language": 3})], "language must be"),
        ([Event("detect", {"names": "jarvis"})], "names must be"),
        ([Detect(), AudioStart(0, 2, 1)], "rate must be"),
        ([Detect(), AudioChunk(RATE, 7, 1, b"1234567")], "width must be"),
        ([Synthesize("Hello", SynthesizeVoice("ljspeach"))], "Did you mean 'ljspeech'"),
        ([Synthesize("Hello", SynthesizeVoice(language="../en"))], "is no language"),
        ([Synthesize("<speak>Hello</speak>", text_format="ssml")], "plain text"),
        ([Synthesize("a" * 10_001)], "at most 10,000 characters"),
        ([Event("synthesize")], "no text"),
    ],
)
def test_a_bad_request_gets_its_cause(server, messages, cause):
    (error,) = ask(server, messages)
    assert error.type == "error" and cause in error.data["text"]


def raw_client(server):
    return socket.create_connection((server.address.host, server.address.port), PATIENCE_S)


@pytest.mark.parametrize(
    "garbage",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        bytes(range(256)) * 8,
        b"[1]\n",
        b"{}\n",
        b'{"type": 5}\n',
        b'{"type": "detect", "data": [1]}\n',
        b'{"type": "ping", "data_length": 2}\n[[',
        b'{"type": "ping", "payload_length": "many"}\n',
        b'{"type": "audio-chunk", "payload_length": 99999999999}\n',
        b'{"type": "ping", "data_length": 99999999999}\n',
        b'{"type": "ping", "data": {"text": "\\ud800"}}\n',
        b"[" * 50_000 + b"\n",
        b"x" * 300_000,
    ],
    ids=lambda garbage: repr(garbage[:40]),
)
def test_garbage_gets_an_error_and_is_hung_up_on(server, garbage):
    with raw_client(server) as client:
        client.sendall(garbage)
        assert json.loads(client.makefile("rb").readlines()[0])["type"] == "error"
    assert kinds(ask(server, [Event("from-the-future"), Describe()], "info")) == ["info"]


def test_audio_and_idle_time_are_limited(services):
    with serving(services, audio_s=1) as server:
        assert "at most 1 s" in ask(server, [Transcribe(), *audio(recording(2))])[-1].data["text"]
        assert wakes(server, [Detect(), *audio(recording(2))]) == [("not-detected", None)]
    with serving(services, idle_s=0.2) as server, raw_client(server) as client:
        client.sendall(b'{"type": "audio-chunk", "payload_length": 100}\nhalf')
        assert b"No whole message came for 0.2 s" in client.makefile("rb").read()


def test_idle_clients_give_up_their_places_and_busy_ones_do_not(services, monkeypatch):
    monkeypatch.setattr("wakeful.daemon.transports.wyoming.server._STALLED_S", PATIENCE_S)

    async def crowd(server):
        async with AsyncClient.from_uri(server.uri) as idle, AsyncClient.from_uri(server.uri) as first:
            await send(first, [Detect(), Ping()])
            await read_until(first, "pong")
            async with AsyncClient.from_uri(server.uri) as second:
                await send(second, [Detect(), Ping()])
                assert kinds(await read_until(second, "pong")) == ["pong"]
                assert await read_until(idle) == []
                assert "All 2 connections" in (await exchange(server, [Describe()]))[0].data["text"]
            await send(first, [AudioStop()])
            assert kinds(await read_until(first, "not-detected")) == ["not-detected"]

    with serving(services, connections=2) as server:
        asyncio.run(crowd(server))


def test_rooms_get_their_own_results_beside_clients_that_flood_stall_and_drop(server):
    async def misbehave():
        async with AsyncClient.from_uri(server.uri) as client:
            await send(client, [Transcribe(), *audio(recording(*COMMAND))[:20]])
        async with AsyncClient.from_uri(server.uri) as client:
            await send(client, [Describe()] * 300)  # and never reads
            await send(client, [Detect(), *audio(recording(5))])

    async def rooms():
        streams = [[Detect(), *audio(recording(*parts))] for parts in (JARVIS, (1,), JARVIS)]
        *answers, _ = await asyncio.gather(
            *(exchange(server, stream, "detection", "not-detected") for stream in streams), misbehave()
        )
        return [kinds(events) for events in answers]

    with raw_client(server) as stalled:
        stalled.sendall(b'{"type": "audio-ch')
        assert asyncio.run(rooms()) == [["detection"], ["not-detected"], ["detection"]]


def test_describe_is_answered_while_every_model_is_stuck(server, services, monkeypatch):
    entered, release = threading.Event(), threading.Event()
    monkeypatch.setattr(services.registry.matcher, "understand", lambda _: entered.set() or (release.wait() and []))
    with raw_client(server) as client:
        try:
            client.sendall(b'{"type": "recognize", "data": {"text": "hello"}}\n')
            assert entered.wait(PATIENCE_S) and kinds(ask(server, [Describe()], "info")) == ["info"]
        finally:
            release.set()


@pytest.mark.parametrize(("kind", "spend"), [(Account, Account.charge), (AudioClock, AudioClock.advance)])
def test_a_client_that_has_had_much_waits_for_one_that_has_not(kind, spend, monkeypatch):
    monkeypatch.setattr("wakeful.daemon.transports.wyoming.workers._LONGEST_DEBT_S", PATIENCE_S)

    async def order():
        workers, greedy, gate, done = Workers(1), kind(), threading.Event(), []
        spend(greedy, PATIENCE_S)
        jobs = [workers.run(kind(), gate.wait), workers.run(greedy, lambda: done.append("greedy"))]
        jobs.append(workers.run(kind(), lambda: done.append("modest")))
        gate.set()
        await asyncio.gather(*jobs)
        workers.close()
        return done

    assert asyncio.run(order()) == ["modest", "greedy"]


def test_a_unix_socket_replaces_a_dead_one_and_is_removed(services, tmp_path_factory):
    path = tmp_path_factory.mktemp("s") / "s"
    socket.create_server(str(path), family=socket.AF_UNIX).close()
    with serving(services, f"unix://{path}") as server:
        assert kinds(ask(server, [Describe()], "info")) == ["info"]
    assert not path.exists()


BROWSE = """
import json, subprocess, sys, zeroconf
with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE) as server, zeroconf.Zeroconf() as browser:
    try:
        assert json.loads(server.stdout.readline()) == {"event": "ready"}
        found = browser.get_service_info("_wyoming._tcp.local.", "hall._wyoming._tcp.local.", 180_000)
        print(*found.parsed_addresses(), found.port)
    finally:
        server.terminate()
"""


def test_on_a_network_it_warns_and_can_be_discovered():
    own_network = ["unshare", "-rn", "sh", "-ec", 'ip link set lo up; ip address add 192.0.2.1/24 dev lo; "$@"', "sh"]
    if not shutil.which("unshare") or subprocess.run([*own_network, "true"], capture_output=True).returncode:
        pytest.skip("needs a network namespace, to announce nothing on a real network")
    serve = [*WAKEFUL, "serve", "--json", "--uri", "tcp://0.0.0.0:10900", "--zeroconf", "hall"]
    done = subprocess.run([*own_network, sys.executable, "-c", BROWSE, *serve], capture_output=True, text=True)
    assert done.stdout == "192.0.2.1 10900\n" and "no authentication" in done.stderr, done.stderr


@pytest.mark.parametrize("uri", ["localhost:10900", "tcp://127.0.0.1", "tcp://127.0.0.1:99999", "http://127.0.0.1:1"])
def test_a_bad_address_is_refused(uri, capsys):
    assert main(["serve", "--uri", uri]) == 1
    assert "Write it as tcp://" in capsys.readouterr().err


def test_a_port_in_use_is_named(server, services):
    with pytest.raises(InputError, match=f"at {server.uri}: Address already in use"), serving(services, server.uri):
        pass


def test_the_command_serves_reloads_and_stops(write):
    config = write("wake: {phrases: [jarvis]}")
    command = [*WAKEFUL, "serve", "--uri", "tcp://127.0.0.1:0", "--config", config]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            process.uri = process.stdout.readline().split()[-1]
            write("wake: {phrases: 5, sensitivity: 9}")
            process.send_signal(signal.SIGHUP)
            assert "The former settings stay in use" in process.stderr.readline()
            write("wake: {phrases: [alexa]}")
            process.send_signal(signal.SIGHUP)
            for _ in range(PATIENCE_S * 10):
                if (name := Info.from_event(*ask(process, [Describe()], "info")).wake[0].models[0].name) != "jarvis":
                    break
                threading.Event().wait(0.1)
            assert name == "alexa"
        finally:
            process.terminate()
        assert (process.stderr.read(), process.wait()) == ("", 0)
