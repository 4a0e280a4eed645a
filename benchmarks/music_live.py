"""Requests under music on a real sound server: what the daemon understands, and whether the volume comes back."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import numpy as np
from corpus import argument_parser
from music_scenes import Loudspeakers, MusicScene, MusicScenes
from scipy.signal import fftconvolve

from wakeful.daemon.transports.local import server as pactl
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.train.data.mixing import peak_energy

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from helpers import WAKEFUL
from sound_server import RunningDaemon, SoundServer, wait_until
from sound_systems import BOTH_SERVERS

Process = subprocess.Popen[bytes]
_RAW = ["--raw", "--format=float32le", f"--rate={SAMPLE_RATE_HZ}"]
_PIECE_SAMPLES = 1600
_LEAD_S, _SONG_S = 8, 100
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

    np.tile(scene.played, 3).T.tofile(folder / "song.raw")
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


def ask(server: SoundServer, daemon: RunningDaemon, scene: MusicScene) -> tuple[bool, bool]:
    """Whether the request was understood, and whether the music was lower while it was heard or answered."""
    daemon.count("any")
    daemon.seen.clear()
    words = scene.alone[scene.words.start : scene.words.stop + SAMPLE_RATE_HZ // 2]
    level = _ECHO_LEVEL * 10 ** (-_LOUDER_DB / 20)
    server.play((words * (level / np.sqrt(peak_energy(words) / 2048))).astype(np.float32))
    time.sleep(0.5)
    was_lower = music_volume() < _FULL_VOLUME / 2
    time.sleep(2)
    daemon.wait_for("waiting")
    wait_until(lambda: music_volume() == _FULL_VOLUME)
    daemon.count("any")
    print(
        " ",
        [event.get("text") or event["message"] for event in daemon.seen if event["event"] in ("transcript", "trouble")],
    )
    commands = [(event["intent"], event["slots"]) for event in daemon.seen if event["event"] == "intent"]
    return [command for command in commands if command[0]] == [scene.meant], was_lower


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--requests", type=int, default=10, metavar="N")
    parser.add_argument("--servers", nargs="+", choices=BOTH_SERVERS, default=BOTH_SERVERS)
    arguments = parser.parse_args()
    scenes, corpus = MusicScenes(arguments.corpus, "reporting"), arguments.corpus
    song = scenes.with_music("near", "song", 0, _SONG_S, _LOUDER_DB)
    for kind in arguments.servers:
        with tempfile.TemporaryDirectory() as name, SoundServer(Path(name), kind) as sound_server:
            os.environ.update(sound_server.env)
            config = Path(name, "config.yaml")
            config.write_text(f"intents: [{corpus.home.absolute()}, {corpus.order_intents.absolute()}]")
            # In a session of its own, as under systemd, it does not share its part of a busy machine with this script.
            with RunningDaemon(config, sound_server.env, ["setsid", *WAKEFUL]) as running:
                running.warm_up()
                with music_in_the_room(Path(name), song):
                    time.sleep(_LEAD_S)
                    spoken = (scenes.with_music("near", "song", at, 4, _LOUDER_DB) for at in range(arguments.requests))
                    right, lowered = np.sum([ask(sound_server, running, one) for one in spoken], axis=0)
                    print(
                        f"{kind}: {right} of {arguments.requests} right; the music was lower in {lowered}", flush=True
                    )
                    running.tell("talk")
                    wait_until(lambda: music_volume() < _FULL_VOLUME / 2)
                    running.process.kill()
                    killed_s = time.monotonic()
                    wait_until(lambda: music_volume() == _FULL_VOLUME)
                    print(f"{kind}: the volume was back {time.monotonic() - killed_s:.1f} s after kill -9", flush=True)
