"""What `speech.model: auto` stands for on this machine. Nothing here uses the network."""

import os
import time
import timeit
from pathlib import Path

import numpy as np

from wakeful.config import Config
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS
from wakeful.models.speech.parakeet.vocabulary import LANGUAGES
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL
from wakeful.models.store import processor
from wakeful.models.store.cache import fetch, location
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.session import default_threads

PARAKEET = CATALOG["parakeet"]
_LEAST_MEMORY_MB = 3000  # for Wakeful, the conversion beside it, and the system
_REQUEST_S, _LONGEST_WAIT_S = 3, 1.0
_COST_IN_WHISPERS = 5  # of Parakeet's encoder, against that of whisper-base
_USEFUL_THREADS = 2  # more are not counted on, since the wake detector and other programs need cores too
_TIMINGS = 3
_OWN_GROUPS, _GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


def _group_limits_bytes() -> list[int]:
    """A container or a systemd unit may have less memory than the machine. The limits above it hold too."""
    lines = _OWN_GROUPS.read_text().splitlines() if _OWN_GROUPS.exists() else []
    own = next((Path(line.removeprefix("0::/")) for line in lines if line.startswith("0::/")), Path())
    files = (_GROUPS / group / "memory.max" for group in (own, *own.parents))
    limits = (file.read_text().strip() for file in files if os.access(file, os.R_OK))
    return [int(limit) for limit in limits if limit.isdecimal()]


def memory_mb() -> int:
    """WAKEFUL_MEMORY_MB, or all that this process may use. What is free at the moment would change the choice daily."""
    if (chosen := os.environ.get("WAKEFUL_MEMORY_MB", "")).isdecimal():
        return int(chosen)
    return min([os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), *_group_limits_bytes()]) // 1_000_000


def why_unsuited(config: Config) -> str | None:
    """What speaks against Parakeet, of the things that can be told at once."""
    if set(heard := config.language.heard).isdisjoint(LANGUAGES):
        return f"Parakeet does not know the language {' or '.join(heard)}."
    if (size_mb := memory_mb()) < _LEAST_MEMORY_MB:
        return f"Parakeet needs {_LEAST_MEMORY_MB} MB of memory, and there are {size_mb} MB."
    if not processor.has_blockwise_int8():
        return "Parakeet is too slow on a processor with neither AVX2 nor Arm's dot-product instructions."
    return None


def expected_wait_s() -> float:
    """Parakeet's time for a short request, from Whisper's processor time, which other programs' load hardly changes."""
    whisper = SpeechEncoder(fetch(whisper_source(HEAD_MODEL)), threads=1)
    mel = np.ones((_REQUEST_S * FRAMES_PER_S, MEL_BINS), np.float32)
    times_s = timeit.repeat(lambda: whisper.encode(mel), timer=time.thread_time, repeat=_TIMINGS, number=1)
    return min(times_s) * _COST_IN_WHISPERS / min(default_threads(), _USEFUL_THREADS)


def why_too_slow() -> str | None:
    """The reason why this machine is too slow for Parakeet, if it is.

    It is asked only before the download, so that a hot day never takes Parakeet away again.
    """
    if (wait_s := expected_wait_s()) > _LONGEST_WAIT_S:
        return f"Parakeet would take about {wait_s:.1f} s for a short request, and {_LONGEST_WAIT_S:g} s is the limit."
    return None


def prefers_parakeet(config: Config) -> bool:
    return config.speech.model == "auto" and not why_unsuited(config)


def chosen_model(config: Config) -> str:
    """`speech.model`, with `auto` replaced by the best model that needs no large download."""
    if config.speech.model != "auto":
        return config.speech.model
    return PARAKEET.name if prefers_parakeet(config) and location(PARAKEET).is_dir() else HEAD_MODEL
