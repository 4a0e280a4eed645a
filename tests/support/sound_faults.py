"""Each fault lasts while its context does. The tests and benchmarks/faults.py share them."""

import os
import signal
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def _stopped(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)


@contextmanager
def _unplugged(server, name):
    server.unplug(name)
    yield
    server.plug(name)


def microphone_unplugged(server, daemon):
    return _unplugged(server, "microphone")


def loudspeaker_unplugged(server, daemon):
    return _unplugged(server, "loudspeaker")


@contextmanager
def only_zeros(server, daemon):
    server.control("set-source-mute", "microphone", "1")
    yield
    server.control("set-source-mute", "microphone", "0")


@contextmanager
def server_restarted(server, daemon):
    server.stop()
    yield
    server.start()


@contextmanager
def server_frozen(server, daemon):
    with ExitStack() as frozen:
        for process in server.processes:
            frozen.enter_context(_stopped(process.pid))
        yield


def microphone_overflowing(server, daemon):
    """Nobody reads it."""
    (reader,) = (pid for pid, command in daemon.children().items() if "record" in command)
    return _stopped(reader)


def daemon_starved(server, daemon):
    return _stopped(daemon.process.pid)


DEVICE_FAULTS = [
    microphone_unplugged,
    loudspeaker_unplugged,
    only_zeros,
    server_restarted,
    server_frozen,
    microphone_overflowing,
]
