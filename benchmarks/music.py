"""Whole requests under the machine's own music, simulated from the monitor to the microphone.

It takes the living-room scenes, a real "jarvis" followed by a coffee order or a short command, and has the machine
itself play from 5 s before the phrase. The echo is 10 dB louder than the talker, comparing the loudest 2,048 samples of
each. It comes from two loudspeakers that saturate, clip or overdrive their bass, through a simulated or measured room,
30 to 300 ms late, with clocks up to 100 ppm apart. The song is instrumental music with a vocoder's singing, made stereo
with a second excerpt. The canceller starts each scene knowing nothing, and the music falls by 20 dB 0.3 s after the
wake. All of this is simulated: no real loudspeaker was measured. The filter's constants were set on `train/` music in
synthetic rooms.
"""

import sys
import time
from dataclasses import dataclass

import numpy as np
from corpus import argument_parser
from living_room_scenes import PARTS
from music_scenes import PROGRAMMES, MusicScene, MusicScenes

from wakeful import Assistant, Event, Intent, Transcript, Wake
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.transports.local.monitor_echo import MonitorEchoCanceller
from wakeful.daemon.transports.local.monitor_history import MonitorHistory
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_SAMPLES

SYSTEMS = ("no music", "neither", "ducking", "canceller", "both")
_DUCKING_DELAY_S = 0.3  # from the audio that gave the wake until the monitor is lower
_QUIET_AFTER_S = 1.5  # a scene is cut short this long after the request's transcript
HEADER = ("system", "scenes", "woken", "right", "wrong", "echo removed dB", "canceller's share of a core")


@dataclass(frozen=True)
class Outcome:
    has_woken: bool
    is_right: bool
    is_wrong: bool
    removed_db: float  # in the second before the wake phrase
    core_share: float


def play(assistant: Assistant, scene: MusicScene, system: str, shows_failures: bool) -> Outcome:
    stream, canceller, history = assistant.stream(), MonitorEchoCanceller(), MonitorHistory()
    events: list[Event] = []
    cleaned, cpu_s, stop = [], 0.0, len(scene.heard)
    for start in range(0, stop, STEP_SAMPLES):
        end = start + STEP_SAMPLES
        samples = (scene.alone if system == "no music" else scene.heard)[start:end]
        if system in ("canceller", "both"):
            started_s = time.process_time()
            history.add(scene.played[:, start:end], end / SAMPLE_RATE_HZ)
            samples = canceller.feed(samples, end / SAMPLE_RATE_HZ, history)
            cpu_s += time.process_time() - started_s
        cleaned.append(samples)
        for event in stream.feed(samples):
            if isinstance(event, Wake) and system in ("ducking", "both") and not events:
                scene.lower(end + round(_DUCKING_DELAY_S * SAMPLE_RATE_HZ), assistant.config.audio.duck_db)
            if isinstance(event, Transcript):
                stop = max(end, scene.words.stop) + round(_QUIET_AFTER_S * SAMPLE_RATE_HZ)
            events.append(event)
        if end >= stop:
            break
    events += stream.finish()
    commands = [(event.intent, event.slots) for event in events if isinstance(event, Intent) and event.intent]
    is_wrong = any(command != scene.meant for command in commands)
    is_right = bool(commands) and not is_wrong
    if shows_failures and not is_right:
        texts = [event.text for event in events if isinstance(event, Transcript)]
        print(f"{system}, {scene.name}, {scene.loudspeakers.distortion}: {texts}; meant {scene.meant}", file=sys.stderr)
    before = slice(scene.words.start - SAMPLE_RATE_HZ, scene.words.start)
    removed_db = 20 * np.log10(scene.heard[before].std() / np.concatenate(cleaned)[before].std())
    has_woken = any(isinstance(event, Wake) for event in events)
    return Outcome(has_woken, is_right, is_wrong, removed_db, cpu_s * SAMPLE_RATE_HZ / end)


def row(system: str, outcomes: list[Outcome]) -> list[object]:
    counts = np.sum([(one.has_woken, one.is_right, one.is_wrong) for one in outcomes], axis=0)
    removed_db, share = np.median([(one.removed_db, one.core_share) for one in outcomes], axis=0)
    return [system, len(outcomes), *counts, *((f"{removed_db:.0f}", f"{share:.1%}") if share else ("", ""))]


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument("--scenes", type=int, default=40, metavar="N")
    parser.add_argument("--talker", choices=("near", "far"), default="near")
    parser.add_argument("--programme", choices=PROGRAMMES, default="song")
    parser.add_argument("--louder-db", type=float, default=10, help="the echo's level over the talker's (default 10)")
    parser.add_argument("--lead-s", type=float, default=5, help="of music before the wake phrase (default 5, least 4)")
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--failures", action="store_true", help="print what was heard in each scene that is not right")
    arguments = parser.parse_args()
    scenes = MusicScenes(arguments.corpus, arguments.part)
    wakeful = Assistant(Config(intents=[arguments.corpus.home, arguments.corpus.order_intents]))
    rows = []
    for name in arguments.systems:
        built = (
            scenes.with_music(
                arguments.talker, arguments.programme, index, max(arguments.lead_s, 4), arguments.louder_db
            )
            for index in range(arguments.scenes)
        )
        rows.append(row(name, [play(wakeful, one, name, arguments.failures) for one in built]))
    print_table(HEADER, rows)
