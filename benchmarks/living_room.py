"""Requests from across a room, over a television or a song: how many are right, wrong, and how soon they end.

It plays a real "jarvis" and then a request by another person at the same level, with 4 s before and 6 s after. Half of
the requests are real coffee orders, and half are short synthesized commands of the example home. Except in the near
room, the talker is two to four metres away. Four rooms in five are simulated, with reverberation times of 0.25 to 0.8
s, and the fifth is measured. A television (acted or read speech) or a song plays elsewhere in the room, 10 dB lower.
The song is instrumental music with speech that a vocoder sings. A scene is right if it gives its intent and slots and
nothing else, and wrong if it gives any other.

"Cut out" gives the recognizer the request alone, with no wake phrase or endpointer in the way. The peers are Porcupine,
which must wake, and then faster-whisper and hassil on the request cut out.
"""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from corpus import Corpus, add_speech_model, argument_parser
from living_room_scenes import PARTS, ROOMS, Command, Scene, Scenes
from scipy.io import wavfile

from wakeful import Assistant, Intent, Transcript, Wake
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.train.evaluate.spoken_intents import hear

_WAKE_LEAD_S = 1.5  # a wake up to this long before the request belongs to the call
HEADER = ("room", "scenes", "right", "short", "orders", "wrong", "not woken", "delay s", "90% within s", "CPU s")


@dataclass(frozen=True)
class Heard:
    commands: list[Command]
    text: str = ""
    has_woken: bool = True
    ended_s: float | None = None  # when in the scene the request was ended


@dataclass(frozen=True)
class Outcome:
    room: str
    is_short: bool
    is_right: bool
    is_wrong: bool
    has_woken: bool
    delay_s: float | None
    cpu_s: float


class System(Protocol):
    def hear(self, scene: Scene) -> Heard: ...


class Wakeful:
    """The whole scene, as `wakeful listen` hears it."""

    def __init__(self, corpus: Corpus, model: str = "base") -> None:
        self.assistant = Assistant(Config(intents=[corpus.home, corpus.order_intents], speech={"model": model}))

    def hear(self, scene: Scene) -> Heard:
        stream = self.assistant.stream()
        events = stream.feed(scene.samples) + stream.finish()
        transcripts = [event for event in events if isinstance(event, Transcript)]
        return Heard(
            [(event.intent, event.slots) for event in events if isinstance(event, Intent) and event.intent],
            " / ".join(event.text for event in transcripts),
            any(isinstance(event, Wake) for event in events),
            transcripts[0].at_s if transcripts else None,
        )


class CutOut:
    """The request alone, which shows what the acoustic models can do with no wake phrase or endpointer in the way."""

    def __init__(self, assistant: Assistant) -> None:
        self._registry = assistant.registry

    def hear(self, scene: Scene) -> Heard:
        found = [*map(self._registry.policy.decide, hear(self._registry, scene.cut_out))]
        return Heard([(one.intent, one.slots) for one in found if one.intent], " / ".join(one.text for one in found))


class Peers:
    """The peers' pipeline. Porcupine must wake. The request is then cut out for faster-whisper and hassil."""

    def __init__(self, corpus: Corpus) -> None:
        import wake_peers
        from speech_peer import Peer

        self._detect = wake_peers.porcupine(["jarvis"], sensitivity=0.5)
        self._peer = Peer(corpus.home, corpus.order_intents)

    def hear(self, scene: Scene) -> Heard:
        earliest_s = scene.request.start / SAMPLE_RATE_HZ - _WAKE_LEAD_S
        has_woken = any(at_s > earliest_s for _, at_s, _ in list(self._detect(scene.samples)))
        return Heard(self._peer.understand(scene.cut_out) if has_woken else [], has_woken=has_woken)


def play(system: System, scene: Scene, shows_failures: bool) -> Outcome:
    started_s = time.process_time()
    heard = system.hear(scene)
    cpu_s = time.process_time() - started_s
    is_wrong = any(command != scene.meant for command in heard.commands)
    is_right = bool(heard.commands) and not is_wrong
    delay_s = None if heard.ended_s is None else heard.ended_s - scene.request.stop / SAMPLE_RATE_HZ
    if shows_failures and not is_right:
        fault = f"WRONG {heard.commands}" if is_wrong else "no action" if heard.has_woken else "not woken"
        ended = "" if delay_s is None else f", ended {delay_s:+.2f} s"
        print(f"{scene.name}: {fault}{ended}: {heard.text!r}; meant {scene.meant}", file=sys.stderr)
    return Outcome(scene.room, scene.is_short, is_right, is_wrong, heard.has_woken, delay_s, cpu_s)


def row(name: str, outcomes: Sequence[Outcome]) -> list[object]:
    def right_of(is_short: bool) -> str:
        some = [one.is_right for one in outcomes if one.is_short == is_short]
        return f"{sum(some)}/{len(some)}"

    delays_s = [one.delay_s for one in outcomes if one.delay_s is not None]
    return [
        name,
        len(outcomes),
        f"{np.mean([one.is_right for one in outcomes]):.1%}",
        right_of(True),
        right_of(False),
        f"{np.mean([one.is_wrong for one in outcomes]):.1%}",
        sum(not one.has_woken for one in outcomes),
        *(f"{np.percentile(delays_s, share):.2f}" if delays_s else "" for share in (50, 90)),
        f"{np.mean([one.cpu_s for one in outcomes]):.2f}",
    ]


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--scenes", type=int, default=80, metavar="N", help="in each kind of room (default 80)")
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=ROOMS)
    parser.add_argument("--systems", nargs="+", choices=("whole", "cut-out", "peers"), default=("whole", "cut-out"))
    parser.add_argument("--failures", action="store_true", help="print what was heard in each scene that is not right")
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each scene there as a WAV file")
    add_speech_model(parser)
    arguments = parser.parse_args()
    scenes, whole = Scenes(arguments.corpus, arguments.part), Wakeful(arguments.corpus, arguments.model)
    systems: dict[str, System] = {"whole": whole, "cut-out": CutOut(whole.assistant)}
    if "peers" in arguments.systems:
        systems["peers"] = Peers(arguments.corpus)
    results: dict[str, list[Outcome]] = {name: [] for name in arguments.systems}
    for kind in arguments.rooms:
        for built in scenes.first(arguments.scenes, kind):
            if arguments.save:
                arguments.save.mkdir(parents=True, exist_ok=True)
                wavfile.write(arguments.save / f"{built.name}.wav", SAMPLE_RATE_HZ, built.samples)
            for label, played in results.items():
                played.append(play(systems[label], built, arguments.failures))
    for label, played in results.items():
        print(f"\n{label}, {arguments.part} part")
        rows = [row(kind, [one for one in played if one.room == kind]) for kind in arguments.rooms]
        print_table(HEADER, [*rows, row("all", played)])
