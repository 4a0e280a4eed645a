"""Requests under music on real sound servers. The music is not turned down, so the canceller works alone.

The microphone and the monitor are recorded live, and processed afterwards, so that a busy machine can keep up.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from corpus import argument_parser
from music_scenes import Loudspeakers, MusicScene, MusicScenes
from scipy.signal import fftconvolve

from wakeful import Assistant, Intent
from wakeful.config import AudioConfig, Config
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.interface import Block
from wakeful.daemon.transports.local import server as pactl
from wakeful.daemon.transports.local.microphone import Microphone
from wakeful.daemon.transports.local.monitor_echo import MonitorEchoCanceller
from wakeful.daemon.transports.local.monitor_history import MonitorHistory
from wakeful.daemon.transports.local.other_programs import OtherPrograms
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.train.data.sound.mixing import peak_energy

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from sound_server import RunningDaemon, SoundServer, wait_until
from sound_systems import BOTH_SERVERS

Process = subprocess.Popen[bytes]
_RAW = ["--raw", "--format=float32le", f"--rate={SAMPLE_RATE_HZ}"]
_PIECE_SAMPLES = 1600
_LEAD_S, _SONG_S = 8, 60
_LOUDER_DB = 10
_ECHO_LEVEL = 0.1
_FULL_VOLUME = 65536


def _echo(played: Floats, loudspeakers: Loudspeakers) -> Floats:
    """An amplifier that saturates, and then the room's response to each loudspeaker. It includes the ringing."""
    return fftconvolve(np.tanh(3 * played / loudspeakers.peak), np.stack(loudspeakers.responses), axes=1).sum(axis=0)


def _through_the_room(monitor: Process, room: Process, loudspeakers: Loudspeakers, gain: float) -> None:
    ringing = np.zeros(len(loudspeakers.responses[0]) - 1)
    with suppress(BrokenPipeError, ValueError):
        while len(raw := monitor.stdout.read(8 * _PIECE_SAMPLES)) == 8 * _PIECE_SAMPLES:
            played = np.frombuffer(raw, np.float32).reshape(-1, 2).T
            echo = _echo(played, loudspeakers) + np.pad(ringing, (0, _PIECE_SAMPLES))
            ringing = echo[_PIECE_SAMPLES:]
            room.stdin.write((gain * echo[:_PIECE_SAMPLES]).astype(np.float32).tobytes())
            room.stdin.flush()


@contextmanager
def music_in_the_room(folder: Path, scene: MusicScene) -> Iterator[None]:
    def start(*command: str, **pipes: int) -> Process:
        process = subprocess.Popen([*command, *_RAW], **pipes)
        running.callback(process.wait)
        running.callback(process.kill)
        return process

    np.tile(scene.played, 6).T.tofile(folder / "song.raw")
    gain = _ECHO_LEVEL / np.sqrt(peak_energy(_echo(scene.played, scene.loudspeakers)) / 2048)
    with ExitStack() as running:
        monitor = start(
            "parec", "-d", "loudspeaker.monitor", "--channels=2", "--latency-msec=50", stdout=subprocess.PIPE
        )
        # The long buffer keeps a busy machine from tearing the echo.
        room = start("pacat", "-d", "room", "--channels=1", "--latency-msec=400", stdin=subprocess.PIPE)
        threading.Thread(target=_through_the_room, args=(monitor, room, scene.loudspeakers, gain), daemon=True).start()
        start("pacat", "--client-name=radio", "--channels=2", "--latency-msec=300", str(folder / "song.raw"))
        yield


def music_volume() -> int:
    return max(volume for player in pactl.other_players() if player.sink == "loudspeaker" for volume in player.volume)


class Recorded(NamedTuple):
    block: Block
    played: Floats  # what the monitor had given since the last block
    played_at_s: float


@contextmanager
def recording() -> Iterator[list[Recorded]]:
    """Reads the microphone and the monitor as the daemon does."""

    def gather() -> None:
        copied = 0
        while not stopping.is_set():
            block = microphone.read()
            if history := others.history:
                end = history.end
                end_s = block.heard_at_s + (end - history.position(block.heard_at_s)) / SAMPLE_RATE_HZ
                recorded.append(Recorded(block, history.samples(copied, end), end_s))
                copied = end

    config, stopping, recorded = AudioConfig(), threading.Event(), []
    with closing(OtherPrograms(config, Faults(print))) as others, closing(Microphone(config)) as microphone:
        others.set_listening(True)
        (thread := threading.Thread(target=gather, daemon=True)).start()
        try:
            wait_until(lambda: recorded)
            yield recorded
        finally:
            stopping.set()
            thread.join()


def speak(server: SoundServer, scene: MusicScene) -> tuple[float, float]:
    """Gives the times between which it was heard."""
    words = scene.alone[scene.words.start : scene.words.stop + 2 * SAMPLE_RATE_HZ]
    level, start_s = _ECHO_LEVEL * 10 ** (-_LOUDER_DB / 20), now_s() - 1
    server.play((words * (level / np.sqrt(peak_energy(words) / 2048))).astype(np.float32))
    return start_s, now_s()


def without_echo(recorded: list[Recorded]) -> list[Block]:
    canceller, history, cleaned = MonitorEchoCanceller(), MonitorHistory(), []
    for block, played, played_at_s in recorded:
        history.add(played, played_at_s)
        cleaned.append(block._replace(samples=canceller.feed(block.samples, block.heard_at_s, history)))
    return cleaned


def between(blocks: list[Block], start_s: float, end_s: float) -> Floats:
    return np.concatenate([block.samples for block in blocks if start_s < block.heard_at_s < end_s])


def is_right(assistant: Assistant, samples: Floats, scene: MusicScene) -> bool:
    stream = assistant.stream()
    events = stream.feed(samples) + stream.finish()
    return [(one.intent, one.slots) for one in events if isinstance(one, Intent) and one.intent] == [scene.meant]


def restored_after_kill_s(folder: Path, server: SoundServer) -> float:
    (folder / "config.yaml").write_text("")
    with RunningDaemon(folder / "config.yaml", server.env) as daemon:
        daemon.warm_up()
        daemon.tell("talk")
        wait_until(lambda: music_volume() < _FULL_VOLUME / 2)
        daemon.process.kill()
        killed_s = time.monotonic()
        wait_until(lambda: music_volume() == _FULL_VOLUME)
        return time.monotonic() - killed_s


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--requests", type=int, default=10, metavar="N")
    parser.add_argument("--servers", nargs="+", choices=BOTH_SERVERS, default=BOTH_SERVERS)
    parser.add_argument("--kill", action="store_true", help="also kill a daemon while it has the music turned down")
    arguments = parser.parse_args()
    scenes, corpus = MusicScenes(arguments.corpus, "reporting"), arguments.corpus
    song = scenes.with_music("near", "song", 0, _SONG_S, _LOUDER_DB)
    spoken = [scenes.with_music("near", "song", index, 4, _LOUDER_DB) for index in range(arguments.requests)]
    wakeful = Assistant(Config(intents=[corpus.home, corpus.order_intents]))
    for kind in arguments.servers:
        with tempfile.TemporaryDirectory() as name, SoundServer(Path(name), kind) as sound_server:
            os.environ.update(sound_server.env)
            with music_in_the_room(Path(name), song):
                with recording() as taken:
                    time.sleep(_LEAD_S)
                    spans = [speak(sound_server, one) for one in spoken]
                if arguments.kill:
                    print(f"{kind}: volume back {restored_after_kill_s(Path(name), sound_server):.1f} s after kill -9")
        clean, lead = without_echo(taken), (spans[0][0] - 2, spans[0][0])
        removed_db = 20 * np.log10(between([one.block for one in taken], *lead).std() / between(clean, *lead).std())
        right = sum(is_right(wakeful, between(clean, *span), one) for span, one in zip(spans, spoken, strict=True))
        print(f"{kind}: {right} of {len(spoken)} right, with {removed_db:.0f} dB of echo removed", flush=True)
