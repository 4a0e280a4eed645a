"""Records a loudspeaker's monitor, the source on which a sound server offers all that the loudspeaker plays."""

import subprocess
import threading

import numpy as np

from wakeful.daemon.system.clock import now_s
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.monitor_history import CHANNELS, MonitorHistory
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_PIECE_MS = 40
_PIECE_BYTES = 4 * CHANNELS * SAMPLE_RATE_HZ * _PIECE_MS // 1000


class Monitor:
    def __init__(self, sink: str) -> None:
        self.sink, self.history, self._source = sink, MonitorHistory(), f"{sink}.monitor"
        command = ["parec", f"--device={self._source}", f"--client-name={server.OWN_NAME} monitor", "--raw"]
        command += ["--format=float32le", f"--rate={SAMPLE_RATE_HZ}", f"--channels={CHANNELS}"]
        command += [f"--latency-msec={_PIECE_MS}", "--stream-name=Echo reference"]
        nowhere = subprocess.DEVNULL
        self._process = subprocess.Popen(
            command, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere, process_group=0
        )
        threading.Thread(target=self._read, name="monitor", daemon=True).start()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while len(raw := pipe.read(_PIECE_BYTES)) == _PIECE_BYTES:
                self.history.add(np.frombuffer(raw, "<f4").reshape(-1, CHANNELS).T, now_s())

    @property
    def silent_s(self) -> float:
        return (self.history.position(now_s()) - self.history.sound_until) / SAMPLE_RATE_HZ

    def is_recording(self) -> bool:
        """A server may move the stream to a microphone, and that must never serve as the reference."""
        return self._process.poll() is None and server.device_of("input", self._process.pid) in (self._source, "", None)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
