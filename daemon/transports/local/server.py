"""Asks PulseAudio or PipeWire about its devices, which PortAudio sees all as one, and about who plays on them."""

import contextlib
import os
import re
import subprocess
from dataclasses import dataclass
from typing import Literal

from wakeful.errors import DeviceError

Kind = Literal["input", "output"]
NO_SINK = "auto_null"  # what a server makes up when it has no loudspeaker
OWN_NAME = "Wakeful"  # of its streams, as a mixer shows them
_TIMEOUT_S = 3
_SECOND_CHANCE_S = 0.5  # the time may have run out because this process was asleep
_NOUNS = {"input": "source", "output": "sink"}
_STREAMS = {"input": "source-outputs", "output": "sink-inputs"}
_DEVICE_EVENT = re.compile(rb"'(new|remove)' on (source|sink) #|'change' on (server|source-output) #")
_PLAYER_EVENT = re.compile(rb" on sink-input #")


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


@dataclass(frozen=True)
class Player:
    """A stream that a program plays."""

    index: int
    program: str  # the name under which the server remembers its volume for the program's next stream
    sink: str  # empty while it is linked to none
    volume: tuple[int, ...]  # of each channel, where 65536 is 100%
    is_playing: bool


def is_monitor(source: str) -> bool:
    """A monitor is a source that carries what a loudspeaker plays."""
    return source.endswith(".monitor")


def _start_pactl(*arguments: str) -> subprocess.Popen[bytes]:
    pipe, nowhere, in_english = subprocess.PIPE, subprocess.DEVNULL, os.environ | {"LC_ALL": "C"}
    return subprocess.Popen(
        ["pactl", *arguments], stdin=nowhere, stdout=pipe, stderr=nowhere, env=in_english, process_group=0
    )


def _answer(*arguments: str) -> str | None:
    """The output of pactl. None if the command fails, as it does where there is no server or no pactl."""
    try:
        process = _start_pactl(*arguments)
    except OSError:
        return None
    with process:
        for timeout_s in (_TIMEOUT_S, _SECOND_CHANCE_S):
            with contextlib.suppress(subprocess.TimeoutExpired):
                output = process.communicate(timeout=timeout_s)[0]
                return None if process.returncode else output.decode(errors="replace")
        process.kill()
    raise DeviceError("The sound server does not answer. Restart it.")


def _pactl(*arguments: str) -> str:
    return _answer(*arguments) or ""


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


def _entries(what: str) -> dict[str, str]:
    """The text that `pactl list` prints for each object of a kind, by the object's index."""
    _, *pieces = re.split(r"^\w[\w ]* #(\d+)$", _pactl("list", what), flags=re.MULTILINE)
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def _field(entry: str, name: str) -> str | None:
    found = re.search(rf"^\t{name}: (\d+)$", entry, re.MULTILINE)
    return found[1] if found else None


def _stream_of(kind: Kind, pid: int) -> str | None:
    mark, streams = f'application.process.id = "{pid}"', _entries(_STREAMS[kind]).values()
    if own := [stream for stream in streams if mark in stream]:
        return own[0]
    # A stream from pipewire-alsa names no process. Only its client does.
    clients = {index for index, client in _entries("clients").items() if mark in client}
    return next((stream for stream in streams if _field(stream, "Client") in clients), None)


def device_of(kind: Kind, pid: int) -> str | None:
    """The device that a process really uses, since the server moves streams without a word.

    It is None if the process has no stream on the server, and empty while its stream is linked to no device.
    """
    if not (stream := _stream_of(kind, pid)):
        return None
    index = _field(stream, _NOUNS[kind].capitalize())
    return next((name for number, name, *_ in _rows(f"{_NOUNS[kind]}s") if number == index), "")


def _property(entry: str, name: str) -> str:
    found = re.search(rf'^\t\t{re.escape(name)} = "(.*)"$', entry, re.MULTILINE)
    return found[1] if found else ""


def other_players() -> list[Player]:
    """The streams of every program but Wakeful."""
    entries = {
        index: entry
        for index, entry in _entries("sink-inputs").items()
        if _property(entry, "application.name") != OWN_NAME
    }
    sinks = {number: name for number, name, *_ in _rows("sinks")} if entries else {}
    players = []
    for index, entry in entries.items():
        volume = re.search(r"^\tVolume: (.*)$", entry, re.MULTILINE)
        players.append(
            Player(
                int(index),
                _property(entry, "module-stream-restore.id") or _property(entry, "application.name"),
                sinks.get(_field(entry, "Sink") or "", ""),
                tuple(map(int, re.findall(r"(\d+) / +\d+%", volume[1] if volume else ""))),
                not re.search(r"^\t(Corked|Mute): yes$", entry, re.MULTILINE),
            )
        )
    return players


def set_volume(player: Player, volume: tuple[int, ...]) -> bool:
    """Sets a stream's volume. It returns False if the stream has ended since it was listed."""
    return _answer("set-sink-input-volume", str(player.index), *map(str, volume)) is not None


def is_muted(source: str) -> bool:
    return "yes" in _pactl("get-source-mute", source)


class Changes:
    """A subscription to the server's events. Its file becomes readable when one has come."""

    def __init__(self) -> None:
        self._process = _start_pactl("subscribe")

    def fileno(self) -> int:
        assert self._process.stdout
        return self._process.stdout.fileno()

    def _read(self) -> bytes:
        if not (news := os.read(self.fileno(), 1 << 16)):
            raise DeviceError("The sound server has stopped. Start it again.")
        return news

    def concern_devices(self) -> bool:
        return bool(_DEVICE_EVENT.search(self._read()))

    def concern_devices_or_players(self) -> bool:
        news = self._read()
        return bool(_DEVICE_EVENT.search(news) or _PLAYER_EVENT.search(news))

    def close(self) -> None:
        with self._process:
            self._process.kill()
