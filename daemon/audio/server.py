"""Asks PulseAudio or PipeWire about its devices, which PortAudio sees all as one."""

import os
import re
import subprocess
from dataclasses import dataclass
from typing import Literal

from wakeful.errors import DeviceError

Kind = Literal["input", "output"]
_TIMEOUT_S = 3
_NOUNS = {"input": "source", "output": "sink"}
_DEVICE_EVENT = re.compile(rb" on (source|sink|server|source-output) #")


@dataclass(frozen=True)
class Device:
    name: str
    kind: Kind
    channels: int
    rate_hz: int
    through: str

    @property
    def is_monitor(self) -> bool:
        return is_monitor(self.name)


def is_monitor(source: str) -> bool:
    """Such a source carries what a loudspeaker plays."""
    return source.endswith(".monitor")


def _in_english() -> dict[str, str]:
    return os.environ | {"LC_ALL": "C"}


def _pactl(*arguments: str) -> str:
    """Empty where there is no server, or no pactl."""
    try:
        done = subprocess.run(["pactl", *arguments], capture_output=True, timeout=_TIMEOUT_S, env=_in_english())
    except OSError:
        return ""
    except subprocess.TimeoutExpired:
        raise DeviceError("The sound server does not answer. Restart it.") from None
    return done.stdout.decode(errors="replace")


def _rows(what: str) -> list[list[str]]:
    return [line.split("\t") for line in _pactl("list", "short", what).splitlines()]


def devices(kind: Kind) -> list[Device]:
    found = []
    for _, name, _, sample_format, *_ in _rows(f"{_NOUNS[kind]}s"):
        _, channels, rate = sample_format.split()
        found.append(Device(name, kind, int(channels.removesuffix("ch")), int(rate.removesuffix("Hz")), "sound server"))
    return found


def find(kind: Kind, name: str, among: list[Device]) -> Device | None:
    """A device that is plugged in again before its old self has gone gets a number after its name."""
    if among and name == "default":
        name = _pactl(f"get-default-{_NOUNS[kind]}").strip()
    matches = [device for device in among if re.fullmatch(rf"{re.escape(name)}(\.\d+)?", device.name)]
    return min(matches, key=lambda device: len(device.name), default=None)


def source_of(pid: int) -> str | None:
    """What that process really records from. The server moves streams without a word."""
    for stream in _pactl("list", "source-outputs").split("Source Output #"):
        if f'application.process.id = "{pid}"' in stream and (index := re.search(r"Source: (\d+)", stream)):
            return next((name for number, name, *_ in _rows("sources") if number == index[1]), None)
    return None


class Changes:
    """Becomes readable when the server has news."""

    def __init__(self) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self._process = subprocess.Popen(
            ["pactl", "subscribe"], stdin=nowhere, stdout=pipe, stderr=nowhere, env=_in_english(), process_group=0
        )

    def fileno(self) -> int:
        assert self._process.stdout
        return self._process.stdout.fileno()

    def concern_devices(self) -> bool:
        if not (news := os.read(self.fileno(), 1 << 16)):
            raise DeviceError("The sound server has stopped. Start it again.")
        return bool(_DEVICE_EVENT.search(news))

    def close(self) -> None:
        with self._process:
            self._process.kill()
