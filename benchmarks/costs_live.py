"""What `costs.py` measures on a real daemon and sound server: the delay of a reply, and the cost of waiting."""

import ctypes
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
from corpus import Corpus, speech_span

from wakeful.models.arrays import Floats
from wakeful.train.data.manifest import load_clips

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from helpers import RATE, scene
from sound_server import RunningDaemon, SoundServer

Row = tuple[str, str, str]  # a measure, Wakeful's figure, and the ratio to a peer
_PIECE_SAMPLES = RATE // 100
_AUDIBLE = 0.02


def cpu_s(pid: int, with_children: bool = True) -> float:
    """To the nanosecond, where psutil counts hundredths of a second."""
    clock, total_s = ctypes.c_int(), 0.0
    for one in [pid, *(child.pid for child in psutil.Process(pid).children(recursive=True) if with_children)]:
        with suppress(OSError):  # a child may have ended
            if not ctypes.CDLL(None).clock_getcpuclockid(one, ctypes.byref(clock)):
                total_s += time.clock_gettime(clock.value)
    return total_s


def _core_share(pid: int, seconds: float) -> float:
    before_s, started_s = cpu_s(pid), time.monotonic()
    time.sleep(seconds)
    return (cpu_s(pid) - before_s) / (time.monotonic() - started_s)


def _porcupine_share(samples: Floats) -> float:
    from wake_peers import porcupine

    engine, started_s = porcupine(["jarvis"], 0.5), time.process_time()
    list(engine(samples))
    return (time.process_time() - started_s) * RATE / len(samples)


def waiting(corpus: Corpus, server: SoundServer, seconds: int) -> Iterator[Row]:
    (config := server.folder / "waiting.yaml").write_text("speech: {model: base}")
    talk = 0.5 * np.concatenate([samples for _, samples in corpus.load("speech-en")[1::3]])[: (seconds + 4) * RATE]
    with RunningDaemon(config, server.env) as daemon:
        daemon.warm_up()
        for request in ("what time is it?", "I wonder whether it will rain on the hills tomorrow."):
            server.play(scene(0.5, f"Jarvis, {request}", 1.5))
            daemon.wait_for("waiting")
            daemon.tell("ask", text=request)  # in case an overloaded machine has dropped it
            daemon.wait_for("waiting")
        time.sleep(5)
        quiet, own = _core_share(daemon.process.pid, seconds / 2), psutil.Process(daemon.process.pid)
        memory = [one.memory_info() for one in (own, *own.children(recursive=True))]
        (player := threading.Thread(target=server.play, args=(talk,))).start()
        time.sleep(2)
        in_talk = _core_share(daemon.process.pid, seconds)
        player.join()
    peer = _porcupine_share(talk)
    yield "The daemon and its children in unbroken talk", f"{in_talk:.2%} of a core", f"{in_talk / peer:.1f} Porcupine"
    yield "The same in a quiet room", f"{quiet:.2%} of a core", f"{quiet / peer:.1f} Porcupine"
    resident_mb, anonymous_mb = sum(one.rss for one in memory) / 1e6, sum(one.rss - one.shared for one in memory) / 1e6
    yield "Their memory while waiting", f"{resident_mb:.0f} MB, of which {anonymous_mb:.0f} MB are no file's", ""


class _Tap:
    """Records a device, and notes when each piece of it came."""

    def __init__(self, server: SoundServer, device: str) -> None:
        command = ["parec", f"--device={device}", "--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
        self.process = subprocess.Popen([*command, "--latency-msec=20"], stdout=subprocess.PIPE, env=server.own_env)
        self.pieces: list[tuple[float, Floats]] = []
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        while raw := self.process.stdout.read(4 * _PIECE_SAMPLES):
            self.pieces.append((time.monotonic(), np.frombuffer(raw, np.float32)))

    def take(self) -> tuple[Floats, Floats]:
        """The times and the samples since the last call. A piece that came late has the time at which it was due."""
        (times_s, pieces), self.pieces = zip(*self.pieces, strict=True), []
        nominal_s = np.arange(len(pieces)) * _PIECE_SAMPLES / RATE
        return nominal_s + np.min(times_s - nominal_s), np.concatenate(pieces)


def _delay_s(room: _Tap, loudspeaker: _Tap) -> float:
    (heard_at_s, heard), (played_at_s, played) = room.take(), loudspeaker.take()
    ended_s = heard_at_s[speech_span(heard).stop // _PIECE_SAMPLES]
    return float(played_at_s[np.argmax(np.abs(played) > _AUDIBLE) // _PIECE_SAMPLES] - ended_s)


def reply_delay(corpus: Corpus, server: SoundServer, count: int) -> Iterator[Row]:
    """Real orders. The reply names the drink, so few replies are ones that the voice has kept."""
    from pauses import Request, trimmed
    from pauses import scene as after_call
    from speech_peer import SILENCE_S, FasterWhisper

    (config := server.folder / "orders.yaml").write_text(
        f"intents: [{corpus.order_intents.resolve()}]\nspeech: {{model: base}}\naudio: {{chimes: false}}\n"
        "actions: {OrderDrink: {say: 'One {coffeeDrink}, coming up.'}}"
    )
    calls = [one for _, one in load_clips([clip for clip in corpus.clips("wake") if clip.text == "jarvis"][:12])]
    orders = [trimmed(samples) for _, samples in load_clips(corpus.clips("orders")[1::2][:count])]
    peer, delays_s, peer_s = FasterWhisper("base"), [], []
    taps = _Tap(server, "room.monitor"), _Tap(server, "loudspeaker.monitor")
    try:
        with RunningDaemon(config, server.env) as daemon:
            daemon.warm_up()
            for at, order in enumerate(orders):
                replies = daemon.count("reply")
                for tap in taps:
                    tap.take()
                server.play(after_call(calls[at % len(calls)], Request("", [order], ("", {})), 0)[0])
                daemon.tell("ask", text="stop")
                daemon.wait_for("waiting")
                if daemon.count("reply") > replies:
                    delays_s.append(_delay_s(*taps))
                started_s = time.monotonic()
                peer.transcribe(order)
                peer_s.append(SILENCE_S + time.monotonic() - started_s)
    finally:
        for tap in taps:
            tap.process.kill()
    delay_s, measure = statistics.median(delays_s), "An order's last word to the reply's first sound"
    yield (
        f"{measure} ({len(delays_s)} of {count})",
        f"{delay_s:.2f} s",
        f"{delay_s / statistics.median(peer_s):.2f} faster-whisper",
    )
