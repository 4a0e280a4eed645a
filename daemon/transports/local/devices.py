"""Finds microphones and loudspeakers by name, and starts the child process that opens one."""

import contextlib
import fcntl
import json
import os
import select
import subprocess
import sys
from typing import Any

from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.server import Device, Kind
from wakeful.errors import DeviceError, NoMicrophoneError, NoPortAudioError

_OPEN_TIMEOUT_S = 8
_PIPE_BYTES = 1 << 20  # five seconds, so that the next sentence is made while this one plays


def device_fault(fault: str, kind: Kind, name: str, detail: str = "") -> DeviceError:
    thing = "microphone" if kind == "input" else "loudspeaker"
    if fault == "no PortAudio":
        return NoPortAudioError(
            f"PortAudio is not installed, so no {thing} can be used. Run `sudo apt install libportaudio2`."
        )
    if name == "default" and fault in ("no device", "unknown"):
        absent = NoMicrophoneError if kind == "input" else DeviceError
        return absent(f"There is no {thing}. Plug one in, and check that `wakeful devices` lists it.")
    messages = {
        "ambiguous": f"Several devices match {name!r}. Set audio.{kind} to a full name from `wakeful devices`.",
        "cannot open": f"Cannot open the {thing} {name!r} ({detail}). See `wakeful devices`.",
        "silent": f"The {thing} {name!r} does not answer. Restart the sound server.",
    }
    unknown = f"There is no {thing} named {name!r}. Plug it in, or set audio.{kind} to a name from `wakeful devices`."
    return DeviceError(messages.get(fault, unknown))


def _served(kind: Kind, name: str, channel: int) -> Device | None:
    device = server.find(kind, name, known := server.devices(kind))
    if known and name == "default" and (not device or device.is_monitor or device.name == server.NO_SINK):
        raise device_fault("no device", kind, name)
    if device and channel >= device.channels:
        raise DeviceError(f"{device.name} has no channel {channel}. Set audio.channel below {device.channels}.")
    return device


class DeviceProcess:
    """A child process that opens a device in the background. `header` waits until it has succeeded or failed."""

    def __init__(self, verb: str, name: str = "default", channel: int = 0) -> None:
        self._kind: Kind = "output" if verb == "play" else "input"
        self._name, environment, asked = name, dict(os.environ), name
        self.served = None if verb == "list" else _served(self._kind, name, channel)
        if self.served and name != "default":
            chooser = "PULSE_SINK" if verb == "play" else "PULSE_SOURCE"
            environment[chooser] = environment["PIPEWIRE_NODE"] = self.served.name
            asked = ""
        # Under a name of its own it is not turned down with other programs, nor given another Python program's volume.
        environment["PULSE_PROP_OVERRIDE"] = f"application.name={server.OWN_NAME}"
        environment["PIPEWIRE_PROPS"] = json.dumps({"application.name": server.OWN_NAME})
        # Asked for fewer channels than there are, the server would mix them.
        channels = self.served.channels if self.served and verb == "record" else channel + 1
        module = "wakeful.daemon.transports.local.portaudio"
        command = [sys.executable, "-P", "-m", module, verb, asked, str(channels), str(channel)]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL  # ALSA chatters on standard error
        # In a group of its own, it is spared the terminal's signals.
        self.process = subprocess.Popen(
            command, 0, stdin=pipe, stdout=pipe, stderr=nowhere, env=environment, process_group=0
        )
        assert self.process.stdin and self.process.stdout
        self.into, self.out_of = self.process.stdin, self.process.stdout
        with contextlib.suppress(OSError):
            fcntl.fcntl(self.into if verb == "play" else self.out_of, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    def header(self) -> dict[str, Any]:
        answered = select.select([self.out_of], [], [], _OPEN_TIMEOUT_S)[0]
        header: dict[str, Any] = json.loads((answered and self.out_of.readline()) or '{"fault": "silent"}')
        if "fault" in header:
            raise device_fault(header["fault"], self._kind, self._name, header.get("detail", ""))
        return header

    def device_on_server(self) -> str | None:
        """The sound server's device that the child really uses, in the form that `server.device_of` describes."""
        return server.device_of(self._kind, self.process.pid)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.into.close()
        self.out_of.close()


def list_devices() -> list[Device]:
    with contextlib.closing(DeviceProcess("list")) as child:
        known = child.header()["devices"]
    devices: list[Device] = []
    kind: Kind
    for kind in ("input", "output"):
        devices += server.devices(kind)
        for found in known:
            if channels := found[f"max_{kind}_channels"]:
                devices.append(Device(found["name"], kind, channels, round(found["default_samplerate"]), "PortAudio"))
    return devices
