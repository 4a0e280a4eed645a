"""Finding microphones and loudspeakers by name, and starting the child process that opens one."""

import json
import os
import select
import subprocess
import sys
from dataclasses import dataclass
from typing import Any, Literal

from wakeful.errors import DeviceError, NoMicrophoneError

Kind = Literal["input", "output"]
_OPEN_TIMEOUT_S = 8
_SERVER_TIMEOUT_S = 2


@dataclass(frozen=True)
class Device:
    name: str
    kind: Kind
    channels: int
    rate_hz: int
    through: str


def _pactl(*arguments: str) -> str:
    try:
        return subprocess.run(["pactl", *arguments], capture_output=True, text=True, timeout=_SERVER_TIMEOUT_S).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _server_devices(kind: Kind) -> list[Device]:
    """PulseAudio's or PipeWire's own devices. PortAudio sees them all as one."""
    devices = []
    for line in _pactl("list", "short", "sources" if kind == "input" else "sinks").splitlines():
        _, name, _, sample_format, *_ = line.split("\t")
        _, channels, rate = sample_format.split()
        devices.append(
            Device(name, kind, int(channels.removesuffix("ch")), int(rate.removesuffix("Hz")), "sound server")
        )
    return devices


def _fault(header: dict[str, Any], kind: Kind, name: str) -> DeviceError:
    thing = "microphone" if kind == "input" else "loudspeaker"
    message = {
        "no PortAudio": f"PortAudio is not installed, so no {thing} can be used. Run `sudo apt install libportaudio2`.",
        "no device": f"There is no {thing}. Plug one in, and check that `wakeful devices` lists it.",
        "unknown": f"There is no {thing} named {name!r}. Set audio.{kind} to a name from `wakeful devices`.",
        "ambiguous": f"Several devices match {name!r}. Set audio.{kind} to a full name from `wakeful devices`.",
        "cannot open": f"Cannot open the {thing} {name!r} ({header.get('detail')}). See `wakeful devices`.",
        "silent": f"The {thing} {name!r} does not answer. Restart the sound server.",
    }[header["fault"]]
    is_absent = header["fault"] == "no PortAudio" or (name == "default" and header["fault"] in ("no device", "unknown"))
    return NoMicrophoneError(message) if kind == "input" and is_absent else DeviceError(message)


class DeviceProcess:
    def __init__(self, verb: str, name: str = "default", channel: int = 0) -> None:
        kind: Kind = "output" if verb == "play" else "input"
        environment, asked, self.channels = dict(os.environ), name, channel + 1
        wanted = _pactl("get-default-source").strip() if (verb, name) == ("record", "default") else name
        served = (
            next((one for one in _server_devices(kind) if one.name == wanted), None) if wanted != "default" else None
        )
        if served and name != "default":
            environment["PULSE_SOURCE" if kind == "input" else "PULSE_SINK"] = environment["PIPEWIRE_NODE"] = name
            asked = ""
        if served and kind == "input":
            if name == "default" and served.name.endswith(".monitor"):
                raise _fault({"fault": "no device"}, kind, name)
            if channel >= served.channels:
                raise DeviceError(f"{served.name} has no channel {channel}. Set audio.channel below {served.channels}.")
            self.channels = served.channels  # asked for fewer, the server would mix them
        command = [sys.executable, "-P", "-m", "wakeful.daemon.audio.portaudio", verb, asked, str(self.channels)]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL  # ALSA chatters on standard error
        self.process = subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=nowhere, env=environment)
        assert self.process.stdin and self.process.stdout
        self.into, self.out_of = self.process.stdin, self.process.stdout
        try:
            answered = select.select([self.out_of], [], [], _OPEN_TIMEOUT_S)[0]
            self.header: dict[str, Any] = json.loads((answered and self.out_of.readline()) or '{"fault": "silent"}')
            if "fault" in self.header:
                raise _fault(self.header, kind, name)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.into.close()
        self.out_of.close()


def list_devices() -> list[Device]:
    child = DeviceProcess("list")
    child.close()
    devices: list[Device] = []
    kind: Kind
    for kind in ("input", "output"):
        devices += _server_devices(kind)
        for found in child.header["devices"]:
            if channels := found[f"max_{kind}_channels"]:
                devices.append(Device(found["name"], kind, channels, round(found["default_samplerate"]), "PortAudio"))
    return devices
