import os
import tempfile
from functools import partialmethod
from pathlib import Path

import pytest
from helpers import COTTAGE
from hypothesis import settings
from sound_server import SoundServer

from wakeful import Assistant
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.voice.piper import PiperVoice

SLOWEST_FILES = ("test_graphs", "test_real_voices", "test_training")  # started late, one would end the run alone

# With this little, `speech.model: auto` neither fetches nor uses Parakeet, here or in any process that a test starts.
os.environ["WAKEFUL_MEMORY_MB"] = "2000"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Live tests mostly wait for real time to pass. They start first, on a worker for each sound server."""
    items.sort(key=lambda item: (not item.get_closest_marker("live"), item.path.stem not in SLOWEST_FILES))
    for item in items:
        is_live = item.get_closest_marker("live")
        live_group = "live-pipewire" if "pipewire" in item.name else "live"
        item.add_marker(pytest.mark.xdist_group(live_group if is_live else item.path.stem))


def pytest_runtest_setup(item):
    if "PYTEST_XDIST_WORKER" in os.environ and not item.get_closest_marker("live") and os.nice(0) < 10:
        os.nice(10)  # so that a live daemon does not fall behind its microphone


@pytest.fixture(scope="session", autouse=True)
def own_folders():
    with tempfile.TemporaryDirectory() as folder:
        homes = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"]
        os.environ.update(dict.fromkeys(homes, folder))
        os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # or a test would pause the developer's music
        yield


@pytest.fixture
def server(request, tmp_path_factory):
    """PulseAudio, unless the test is marked with `sound_server.on`."""
    with SoundServer(tmp_path_factory.mktemp("sound"), getattr(request, "param", "pulseaudio")) as server:
        yield server


@pytest.fixture(scope="session")
def assistant():
    return Assistant(Config(intents=[COTTAGE]))


@pytest.fixture(scope="session")
def registry(assistant) -> ModelRegistry:
    return assistant.registry


@pytest.fixture
def steady_voice(monkeypatch):
    """Piper draws its tone and timing anew each time, and now and then Whisper mishears a draw."""
    monkeypatch.setattr(PiperVoice, "speak_ipa", partialmethod(PiperVoice.speak_ipa, variation=0))


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="config.yaml") -> Path:
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write_file
