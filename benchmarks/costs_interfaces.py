"""What `costs.py` measures through each interface: the processor time of each feature, at a size of its input."""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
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
from helpers import RATE, WAKEFUL, scene, write_wav
from sound_server import RunningDaemon, SoundServer, wait_until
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
        self.env = server.env | {"XDG_STATE_HOME": str(self.folder)}

    def config(self, **more: object) -> Path:
        (path := self.folder / "config.yaml").write_text(json.dumps(self.settings | more))
        return path


def _spent_s(clock_s: Callable[[], float], work: Callable[..., object], *arguments: object, **options: object) -> float:
    before_s = clock_s()
    work(*arguments, **options)
    return clock_s() - before_s


def command_line(inputs: Inputs) -> Iterator[Cost]:
    """Each with its start."""
    config = inputs.config()
    for command, *arguments in (
        ("detect", inputs.recording),
        ("transcribe", inputs.recording),
        ("understand", "switch the porch light on"),
        ("say", inputs.text, "--out", inputs.folder / "said.wav"),
        ("translate", inputs.text, "--to", "de"),
    ):
        line, env = [*WAKEFUL, command, *arguments, "--config", config], os.environ | inputs.env
        run = {"check": True, "stdout": subprocess.DEVNULL, "env": env}
        yield (
            f"`{command}`",
            _spent_s(lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), subprocess.run, line, **run),
        )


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
    yield "a long typed text", _spent_s(time.process_time, assistant.stream().read, inputs.text)


def daemon(inputs: Inputs) -> Iterator[Cost]:
    """Typed requests, until their reply is ready to be spoken."""
    with RunningDaemon(inputs.config(), inputs.env) as running:

        def spent_s(text: str) -> float:
            cost_s = _spent_s(lambda: cpu_s(running.process.pid, False), running.tell, "ask", text=text)
            running.tell("ask", text="never mind")
            running.tell("ask", text="stop")
            running.wait_for("waiting")
            return cost_s

        running.warm_up()
        first_s = {feature: spent_s(first) for feature, (first, _) in REQUESTS.items()}
        for at, word in enumerate(inputs.words[: 5 * inputs.size]):
            running.tell("ask", text=f"remind me to buy {word} in {at + 2} days at 9 am")
            running.tell("ask", text="stop")
        running.wait_for("waiting")
        yield from ((feature, spent_s(second)) for feature, (_, second) in REQUESTS.items())
        print("FIRST", {k: round(v, 3) for k, v in first_s.items()}, file=sys.stderr)
        yield "the slowest first use of these", max(first_s.values())


def wyoming(inputs: Inputs) -> Iterator[Cost]:
    server = SimpleNamespace(uri=f"unix://{inputs.folder}/socket")
    command = [*WAKEFUL, "serve", "--offer-intents", "--uri", server.uri, "--config", inputs.config()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | inputs.env) as process:
        try:
            wait_until((inputs.folder / "socket").exists)
            ask(server, [Synthesize("Hello.")], "audio-stop")
            for feature, messages, *ends in (
                ("wake phrases", [Detect(), *audio(inputs.speech)], "not-detected"),
                ("speech to text", [Transcribe(language="en"), *audio(inputs.speech[: 30 * RATE])], "transcript"),
                ("the voice", [Synthesize(inputs.text)], "audio-stop"),
                ("an intent", [Transcript("switch the porch light on")], "intent", "handled"),
            ):
                before_s, last = cpu_s(process.pid), ask(server, messages, *ends)[-1]
                assert last.type in ends, last
                yield feature, cpu_s(process.pid) - before_s
        finally:
            process.terminate()


INTERFACES = {"Command line": command_line, "Library": library, "Daemon": daemon, "Wyoming": wyoming}
