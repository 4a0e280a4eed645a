"""The child process that talks to PortAudio, which can hang for good on a frozen sound server.

It prints one line of JSON. After that, `record` writes blocks of one channel in float32, each behind a BLOCK_HEAD. A
byte on its input says how many blocks it may gather from then on, since waking up costs more than the work does.
`play` reads float32, and writes a byte for each block.
"""

import contextlib
import ctypes
import json
import os
import re
import select
import signal
import struct
import sys
from typing import Any

from wakeful.daemon.system.clock import now_s

BLOCK_S = 0.08
PLAY_BUFFER_S = 0.2  # a busy machine runs a shorter one dry, which stutters and moves the echo
BLOCK_HEAD = struct.Struct("dI?3x")  # when it was read, its bytes, and whether samples were lost before it
_RECORD_BUFFER_BLOCKS = 9
# ALSA's `default` is the bare card unless a package has redirected it. PortAudio lists these only if they answer.
_SERVER_DEVICES = ("pulse", "pipewire")


def block_frames(rate_hz: float) -> int:
    return round(rate_hz * BLOCK_S)


def _announce(**header: Any) -> None:
    print(json.dumps(header), flush=True)


def _without_card_number(name: str) -> str:
    """A device's name without its card's number, which changes when the device is plugged in again."""
    return re.sub(r"\(hw:\d+,", "(hw:", name.casefold())


def _gather(stream: Any, size: int, blocks: int) -> int:
    """Sleeps until all but the last of `blocks` have come, or until another number is asked for, which it returns."""
    while True:
        # A card's buffer may be shorter than the one that was asked for.
        early_s = min((blocks - 1) * BLOCK_S, stream.latency - 2 * BLOCK_S)
        left_s = early_s + BLOCK_S / 2 - stream.read_available / size * BLOCK_S if early_s > 0 else 0
        if not select.select([sys.stdin], [], [], max(left_s, 0))[0]:
            return blocks
        blocks = (os.read(sys.stdin.fileno(), 1 << 16) or sys.exit())[-1]


def _record(stream: Any, channel: int) -> None:
    size, channels, blocks = block_frames(stream.samplerate), stream.channels, 1
    while True:
        blocks = _gather(stream, size, blocks)
        # After a sleep, the read waits for one more block, so that its time is that of the last sample.
        frames, has_overflowed = stream.read(max(stream.read_available // size + (blocks > 1), 1) * size)
        samples = memoryview(frames).cast("f")[channel::channels].tobytes()
        sys.stdout.buffer.write(BLOCK_HEAD.pack(now_s(), len(samples), has_overflowed) + samples)
        sys.stdout.buffer.flush()


def _play(stream: Any) -> None:
    os.set_blocking(sys.stdout.fileno(), False)
    while frames := sys.stdin.buffer.read(4 * block_frames(stream.samplerate)):
        stream.write(frames)
        with contextlib.suppress(BlockingIOError):
            os.write(sys.stdout.fileno(), b".")


def main(verb: str, name: str = "default", channels: str = "1", channel: str = "0") -> None:
    """An empty `name` means the sound server, whose own device is chosen in the environment."""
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
    wanted = [name] if name not in ("", "default") else _SERVER_DEVICES
    found = [usable[one] for one in wanted if one in usable][:1]
    if name in ("", "default") and not found:
        found = [device for device in usable.values() if device["index"] == sounddevice.default.device[kind]]
    part = _without_card_number(name)
    found = found or [device for known, device in usable.items() if part and part in _without_card_number(known)]
    if len(found) != 1:
        return _announce(fault="ambiguous" if found else "unknown" if usable else "no device")
    open_stream = sounddevice.RawInputStream if verb == "record" else sounddevice.RawOutputStream
    try:
        rate_hz = found[0]["default_samplerate"]
        sizes = {"latency": PLAY_BUFFER_S}
        if verb == "record":
            # Left to itself, PortAudio wakes many times for each block, and divides any buffer into four periods.
            ctypes.CDLL(sounddevice._libname).PaAlsa_SetNumPeriods(_RECORD_BUFFER_BLOCKS)
            sizes = {"blocksize": block_frames(rate_hz), "latency": (_RECORD_BUFFER_BLOCKS - 1) * BLOCK_S}
        with open_stream(rate_hz, device=found[0]["index"], channels=int(channels), dtype="float32", **sizes) as stream:
            _announce(rate_hz=stream.samplerate, name=found[0]["name"])
            try:
                _record(stream, int(channel)) if verb == "record" else _play(stream)
            except sounddevice.PortAudioError:
                os._exit(1)  # closing the stream could hang
    except sounddevice.PortAudioError as error:
        _announce(fault="cannot open", detail=str(error.args[0]))
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
