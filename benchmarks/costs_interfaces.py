"""What `costs.py` measures through each interface: the processor time of each feature, at a size of its input."""

import base64
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from corpus import Corpus
from costs_live import cpu_s
from homes import write_home
from wyoming.asr import Transcribe, Transcript
from wyoming.tts import Synthesize
from wyoming.wake import Detect

import wakeful
from wakeful.train.data.text.sentences import vocabulary

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import RATE, WAKEFUL, free_port, json_events, scene, write_wav
from page_home import Client, cookie_for
from sound_server import RunningDaemon, SoundServer, wait_until
from stock_device import KEY, StockDevice
from toy_voice import write_toy_voice
from wyoming_client import ask, audio

Cost = tuple[str, float]  # a feature, and its processor seconds
# Each has two wordings, so that the second use finds nothing of the first in a cache.
REQUESTS = {
    "a device": ("turn on the porch light", "turn on porch light"),
    "a reworded device": ("switch the porch light on", "could you put the porch light on"),
    "no command": ("I wonder who painted that", "the train was late again today"),
    "a timer": ("set a timer for 50 minutes", "start a pasta timer for 40 minutes"),
    "an alarm": ("wake me at 6:10 tomorrow", "set an alarm for 6:20 am on Friday"),
    "the reminders": ("what are my reminders", "which reminders do I have"),
    "a list item": ("add figs to the shopping list", "take figs off the shopping list"),
    "a conversion": ("how many miles is 5 kilometers", "what is 70 Fahrenheit in Celsius"),
    "a world clock": ("what time is it in Tokyo", "what time is it in Lima"),
    "a holiday": ("how many days until Easter", "when is Thanksgiving"),
    "spelling": ("how do you spell rhythm", "spell necessary"),
    "the calendar": ("what's on my calendar today", "what's on my calendar tomorrow"),
}


class Inputs:
    """At size 1: 6 s of speech, a sentence, 100 devices, 25 templates, 50 list items, 5 reminders and 50 events."""

    def __init__(self, corpus: Corpus, server: SoundServer, size: int) -> None:
        self.size, self.server, self.folder = size, server, server.folder / f"size-{size}"
        (self.folder / "lists").mkdir(parents=True)
        read = corpus.load("speech-en", every=17)[: 2 * size]
        self.speech = 0.5 * np.concatenate([samples for _, samples in read])[: 6 * size * RATE]
        self.text = " ".join(str(clip.text) for clip, _ in read[:size])
        self.recording = write_wav(self.folder / "speech.wav", self.speech)
        self.words = [word.lower() for word in vocabulary()[2000:] if len(word) > 4][: 50 * size]
        (self.folder / "lists/shopping.txt").write_text("\n".join(self.words))
        events = (
            f"BEGIN:VEVENT\nUID:{at}\nSUMMARY:{word}\nDTSTART:2024{at % 12 + 1:02}{at % 28 + 1:02}T090000Z\n"
            f"DURATION:PT1H\nRRULE:FREQ={'YEARLY' if at % 10 else 'WEEKLY'}\nEND:VEVENT\n"
            for at, word in enumerate(self.words)
        )
        (self.folder / "family.ics").write_text(f"BEGIN:VCALENDAR\nVERSION:2.0\n{''.join(events)}END:VCALENDAR\n")
        self.settings = {
            "intents": [str(write_home(self.folder, 100 * size, 25 * size))],
            "speech": {"model": "base"},
            "skills": {"lists": {"folder": "lists"}, "calendar": {"sources": {"Family": "family.ics"}}},
        }
        self.env = server.env | dict.fromkeys(("XDG_STATE_HOME", "XDG_DATA_HOME"), str(self.folder))
        # pip compiles what it installs, but not a checkout.
        self.env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(server.folder / "bytecode")}

    def config(self, **more: object) -> Path:
        (path := self.folder / "config.yaml").write_text(json.dumps(self.settings | more))
        return path


def _spent_s(clock_s: Callable[[], float], work: Callable[..., object], *arguments: object, **options: object) -> float:
    before_s = clock_s()
    work(*arguments, **options)
    return clock_s() - before_s


def _command_s(inputs: Inputs, *arguments: object) -> float:
    line, before = [*WAKEFUL, *arguments, "--config", inputs.config()], resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL, env=os.environ | inputs.env)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])


def _mute_voice(inputs: Inputs) -> dict[str, str]:
    return {"voice": write_toy_voice(inputs.folder / "voice.onnx")}


def command_line(inputs: Inputs) -> Iterator[Cost]:
    """Each with its start. It is the quicker of two runs, since a first one may have bytecode or a model to write."""
    for command, *arguments in (
        ("detect", inputs.recording),
        ("transcribe", inputs.recording),
        ("understand", "switch the porch light on"),
        ("say", inputs.text, "--out", inputs.folder / "said.wav"),
        ("translate", inputs.text, "--to", "de"),
    ):
        yield f"`{command}`", min(_command_s(inputs, command, *arguments) for _ in range(2))


def library(inputs: Inputs) -> Iterator[Cost]:
    started_s = time.process_time()
    assistant = wakeful.Assistant.from_config(inputs.config())
    yield "loading", time.process_time() - started_s
    detector, captions = (kind(registry=assistant.registry) for kind in (wakeful.WakeDetector, wakeful.Transcriber))
    request = scene(0.5, "Jarvis, turn on the porch light.", 1.5)
    assistant.stream().feed(request)
    for feature, stream, samples in (
        ("wake phrases", detector.stream(), inputs.speech),
        ("live captions", captions.stream(), inputs.speech),
        ("a spoken command", assistant.stream(), request),
    ):
        yield feature, _spent_s(time.process_time, stream.feed, samples)


def daemon(inputs: Inputs) -> Iterator[Cost]:
    """Typed requests, until their reply is ready. The voice is a stand-in that takes no time."""
    with RunningDaemon(inputs.config(audio=_mute_voice(inputs)), inputs.env) as running:

        def spent_s(text: str) -> float:
            cost_s = _spent_s(lambda: cpu_s(running.process.pid, False), running.tell, "ask", text=text)
            running.tell("ask", text="stop")
            running.wait_for("waiting")
            return cost_s

        running.warm_up()
        first_s = {feature: spent_s(first) for feature, (first, _) in REQUESTS.items()}
        for at, word in enumerate(inputs.words[: 5 * inputs.size]):
            running.tell("ask", text=f"remind me to buy {word} in {at + 2} days at 9 am")
            running.tell("ask", text="stop")
        running.wait_for("waiting")
        second_s = {feature: spent_s(second) for feature, (_, second) in REQUESTS.items()}
        yield from ((feature, second_s.pop(feature)) for feature in ("a device", "a list item", "the calendar"))
        yield f"the slowest of {len(second_s)} other requests", max(second_s.values())
        yield "the first request after the start", first_s["a device"]
        yield "`say`, in its own process", _command_s(inputs, "say", "Hello.")


def wyoming(inputs: Inputs) -> Iterator[Cost]:
    server = SimpleNamespace(uri=f"unix://{inputs.folder}/socket")
    command = [*WAKEFUL, "serve", "--offer-intents", "--uri", server.uri, "--config", inputs.config()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | inputs.env) as process:
        try:
            wait_until((inputs.folder / "socket").exists)
            ask(server, [Synthesize("Hello.")], "audio-stop")
            for feature, messages, *ends in (
                ("wake phrases", [Detect(), *audio(inputs.speech)], "not-detected", "detection"),
                (
                    "speech to text, of 30 s at most",
                    [Transcribe(language="en"), *audio(inputs.speech[: 30 * RATE])],
                    "transcript",
                ),
                ("the voice", [Synthesize(inputs.text)], "audio-stop"),
                ("an intent", [Transcript("turn on the porch light")], "intent", "handled", "not-recognized"),
            ):
                before_s, last = cpu_s(process.pid), ask(server, messages, *ends)[-1]
                assert last.type in ends, last
                yield feature, cpu_s(process.pid) - before_s
        finally:
            process.terminate()


def _room(port: int) -> dict[str, str]:
    return {"esphome": f"127.0.0.1:{port}", "key": base64.b64encode(KEY).decode()}


def _wait_for_rooms(running: RunningDaemon) -> None:
    wait_until(lambda: all(one["reachable"] and one["state"] == "waiting" for one in running.status()["rooms"]))


def hub(inputs: Inputs) -> Iterator[Cost]:
    """With two devices at size 1. They find their wake word themselves."""
    devices = [StockDevice() for _ in range(2 * inputs.size)]
    rooms = {word.title(): _room(device.port) for word, device in zip(inputs.words, devices, strict=False)}
    with RunningDaemon(inputs.config(rooms=rooms), inputs.env) as running:
        running.next("ready")
        costs_s = []
        for text in ("What time is it?", "What's the date?", "What day is it?", "What's the time?"):
            _wait_for_rooms(running)
            replies, before_s = len(devices[0].played), cpu_s(running.process.pid)
            devices[0].wake(scene(0.3, text, 2.0))
            with suppress(AssertionError):  # an overloaded hub drops a request
                wait_until(lambda replies=replies: len(devices[0].played) > replies, timeout_s=25)
                costs_s.append(cpu_s(running.process.pid) - before_s)
        yield "a spoken request and its reply", statistics.median(costs_s)
        _wait_for_rooms(running)
        yield "ten seconds of waiting", _spent_s(lambda: cpu_s(running.process.pid), time.sleep, 10)
    for device in devices:
        device.unplug()


def satellite(inputs: Inputs) -> Iterator[Cost]:
    """One that is only a room of a hub."""
    port, env = free_port(), dict.fromkeys(("XDG_RUNTIME_DIR", "XDG_STATE_HOME"), str(inputs.folder / "hub"))
    (inputs.folder / "hub").mkdir(0o700)
    own = {"satellite": {"port": port, "key": _room(port)["key"], "hub_only": True}}
    (config := inputs.folder / "satellite.yaml").write_text(json.dumps(own))
    with (
        RunningDaemon(config, inputs.env) as running,
        RunningDaemon(inputs.config(rooms={"Study": _room(port)}), env) as its_hub,
    ):
        its_hub.next("ready")
        _wait_for_rooms(its_hub)
        yield "hearing talk", _spent_s(lambda: cpu_s(running.process.pid), inputs.server.play, inputs.speech)
        speak = partial(its_hub.tell, "say", text=inputs.text, room="Study", wait=True)
        yield "playing a reply", _spent_s(lambda: cpu_s(running.process.pid, False), speak)


def page(inputs: Inputs) -> Iterator[Cost]:
    config = inputs.config(page={"port": (port := free_port())})
    with RunningDaemon(config, inputs.env) as running:
        running.next("ready")
        wait_until(lambda: running.status()["state"] == "waiting", timeout_s=600)
        code = json_events("page", "--config", config, env=inputs.env)[0]["url"].partition("=")[2]
        cookie, clock_s = cookie_for(port, code), partial(cpu_s, running.process.pid, False)
        before_s = clock_s()
        with Client(port, cookie) as client:
            yield "opening it", clock_s() - before_s
            for edit in ("add", "tick"):
                yield f"a list's `{edit}`", _spent_s(clock_s, client, "list", list="shopping", edit=edit, item="figs")


INTERFACES = {
    "Command line": command_line,
    "Library": library,
    "Daemon": daemon,
    "Wyoming": wyoming,
    "Hub": hub,
    "Satellite": satellite,
    "Page": page,
}
