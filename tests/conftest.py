import os
import tempfile
from pathlib import Path

import pytest
from helpers import COTTAGE
from hypothesis import settings

from wakeful import Assistant
from wakeful.config import Config
from wakeful.daemon.pipeline.parts import Parts
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_config_folder_and_ready_models():
    for name in ("whisper-base", "whisper-tiny", "minilm", "t5-small", "piper-ljspeech"):
        fetch(CATALOG[name])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder
        yield


@pytest.fixture(scope="session")
def assistant():
    return Assistant(Config(intents=[COTTAGE]))


@pytest.fixture(scope="session")
def parts(assistant) -> Parts:
    return assistant.parts


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="config.yaml") -> Path:
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write_file
