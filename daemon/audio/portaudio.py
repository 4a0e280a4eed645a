"""The child process that talks to PortAudio, which can hang for good on a frozen sound server.

It prints one line of JSON. After that, `record` writes float32 frames and `play` reads them.
"""

import json
import signal
import sys
from typing import Any

BLOCK_S = 0.08
_SERVER_DEVICES = ("pulse", "pipewire", "default")


def _announce(**header: Any) -> None:
    print(json.dumps(header), flush=True)


def _record(stream: Any) -> None:
    while True:
        frames, _ = stream.read(round(stream.samplerate * BLOCK_S))
        sys.stdout.buffer.write(frames)
        sys.stdout.buffer.flush()


def _play(stream: Any) -> None:
    while frames := sys.stdin.buffer.read(4 * round(stream.samplerate * BLOCK_S)):
        stream.write(frames)


def main(verb: str, name: str = "default", channels: str = "1") -> None:
    """An empty `name` means the sound server, whose own device is chosen in the environment."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when this ends
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        import sounddevice
    except OSError:
        return _announce(fault="no PortAudio")
    except Exception as error:  # its own error class cannot be imported when start-up fails
        return _announce(fault="cannot open", detail=str(error))
    devices = list(sounddevice.query_devices())
    if verb == "list":
        return _announce(devices=devices)
    kind = "input" if verb == "record" else "output"
    usable = {device["name"]: device for device in devices if device[f"max_{kind}_channels"]}
    wanted = [name] if name else _SERVER_DEVICES
    found = [usable[one] for one in wanted if one in usable][:1]
    if name == "default":
        found = [device for device in usable.values() if device["index"] == sounddevice.default.device[kind]]
    found = found or [device for known, device in usable.items() if name and name.casefold() in known.casefold()]
    if len(found) != 1:
        return _announce(fault="ambiguous" if found else "unknown" if usable else "no device")
    open_stream = sounddevice.RawInputStream if verb == "record" else sounddevice.RawOutputStream
    try:
        rate_hz = found[0]["default_samplerate"]
        # Left to itself, PortAudio wakes many times for each block that we read.
        sizes = {"blocksize": round(rate_hz * BLOCK_S), "latency": 2 * BLOCK_S} if verb == "record" else {}
        with open_stream(rate_hz, device=found[0]["index"], channels=int(channels), dtype="float32", **sizes) as stream:
            _announce(rate_hz=stream.samplerate)
            (_record if verb == "record" else _play)(stream)
    except sounddevice.PortAudioError as error:
        _announce(fault="cannot open", detail=str(error.args[0]))
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
