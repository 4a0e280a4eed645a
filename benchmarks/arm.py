"""Runs Wakeful under qemu as a Raspberry Pi 4 and a Pi 5, and compares each result with this machine's.

It needs Debian or Ubuntu's apt, with sources that carry arm64, and qemu-aarch64 9 or later. It needs no root.
Each emulated Pi converts its own models. That would take hours for Parakeet, whose graphs are the same on every
processor, so `--parakeet` lends the Pi 5 this machine's models and checks only recognition.
qemu's times say nothing about a real Pi.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

import numpy as np
import onnx

from wakeful.daemon.audio.files import read_audio
from wakeful.models.store.cache import cache_folder, fetch, location
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.install import original_files

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/support"))
from helpers import COTTAGE, ROOT, scene, write_wav

BOARDS = {"pi4": ("cortex-a72", "DynamicQuantizeMatMul"), "pi5": ("cortex-a76", "MatMulNBits")}
MODELS = ("whisper-base", "t5-small", "minilm", "piper-ljspeech")
REQUESTS = ("Turn on the porch light.", "Set a timer for twenty five minutes.", "Do not open the garden gate.")
SENTENCES = ("Where is the nearest station?", "The kitchen light is on, and the door is locked.")
SPOKEN = "The kitchen window is still open."
_NEWEST_GLIBC = 36  # Debian 12's


def output_of(*command: object, env: dict[str, str] | None = None) -> str:
    words = [*map(str, command)]
    return subprocess.run(words, env=os.environ | (env or {}), check=True, stdout=subprocess.PIPE).stdout.decode()


def unpack_system(work: Path) -> Path:
    """Python for arm64, through an apt state of its own."""
    root, state = work / "root", work / "apt"
    if not root.is_dir():
        for folder in ("lists/partial", "archives/partial"):
            (state / folder).mkdir(parents=True, exist_ok=True)
        (state / "status").touch()
        settings = ["APT::Architecture=arm64", "APT::Architectures=arm64", "Debug::NoLocking=1"]
        settings += [f"Dir::State={state}", f"Dir::State::status={state}/status", f"Dir::Cache={state}"]
        apt = ["apt-get", "-qq", *(f"--option={setting}" for setting in settings)]
        subprocess.run([*apt, "update"], check=False)  # a vendor's source may have no arm64
        output_of(*apt, "install", "--download-only", "--no-install-recommends", "python3", "libstdc++6", "libgomp1")
        for package in (state / "archives").glob("*.deb"):
            output_of("dpkg", "-x", package, work / "unpacking")
        if not (work / "unpacking/lib").exists():  # newer releases keep everything under /usr
            (work / "unpacking/lib").symlink_to("usr/lib")
        (work / "unpacking").rename(root)
    return root


def install_wheels(work: Path, python_version: str) -> Path:
    """The dependencies in the versions that run here, and Wakeful as the working tree has it."""
    site, versions = work / "site", work / "versions.txt"
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, _NEWEST_GLIBC + 1))]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--upgrade", "--target", site]
    pip += ["--only-binary=:all:", f"--python-version={python_version}", *(f"--platform={tag}_aarch64" for tag in tags)]
    versions.write_text("".join(f"{one.name}=={one.version}\n" for one in distributions() if one.name != "wakeful"))
    output_of(*pip, *(["--no-deps"] if (site / "wakeful").is_dir() else ["--constraint", versions]), ROOT)
    return site


def emulated_python(folder: Path, qemu: str, processor: str, python: Path, site: Path) -> Path:
    """A script that is also the emulated sys.executable, so that child processes are emulated too."""
    script, root = folder / "python", python.parents[2]
    command = ["env", "-u", "PYTHONDONTWRITEBYTECODE", f"PYTHONHOME={root}/usr", f"PYTHONPATH={site}"]
    command += [qemu, "-cpu", processor, "-L", str(root), "-0", str(script), str(python)]
    script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    script.chmod(0o755)
    return script


class Machine:
    def __init__(self, python: Path, folder: Path) -> None:
        """Sets up Wakeful under the given Python. Its cache and config start empty."""
        self._python, self.folder = python, folder
        shutil.rmtree(folder / "cache", ignore_errors=True)
        hub = os.environ.get("HF_HOME", str(cache_folder().with_name("huggingface")))
        self._env = {"XDG_CACHE_HOME": str(folder / "cache"), "XDG_CONFIG_HOME": str(folder), "HF_HOME": hub}

    def events(self, *arguments: object) -> list[dict]:
        printed = output_of(self._python, "-P", "-m", "wakeful", *arguments, "--json", env=self._env)
        return [json.loads(line) for line in printed.splitlines()]

    def borrow(self, *names: str) -> None:
        """Links this machine's converted models into its cache."""
        (models := self.folder / "cache/wakeful/models").mkdir(parents=True)
        for source in map(CATALOG.__getitem__, names):
            fetch(source)
            (models / location(source).name).symlink_to(location(source))

    def operators(self) -> set[str]:
        graphs = [path for name in MODELS[:2] for path in self.folder.glob(f"cache/wakeful/models/{name}-*/*.onnx")]
        return {node.op_type for graph in graphs for node in onnx.load(graph).graph.node}


def results(machine: Machine, listener: Machine, calls: Path, requests: list[Path]) -> dict[str, object]:
    """Piper's timing is random, so `say` is judged by the words that the `listener` hears."""
    states = {one["name"]: one["state"] for one in machine.events("models", "--download", *MODELS)}
    wakes = machine.events("detect", calls, "--model", "jarvis", "--phrase", "okay Barnaby")
    intents = machine.events("understand", "--audio", *requests, "--config", calls.with_name("home.yaml"))
    machine.events("say", SPOKEN, "--out", said := machine.folder / "said.wav")
    padded = write_wav(said, np.pad(read_audio(said), 4000))
    return {
        "conversion": [states[name] for name in MODELS],
        "detect": [(one["phrase"], one["at_s"]) for one in wakes],
        "understand --audio": [(one["text"], one["intent"], one["slots"]) for one in intents],
        "translate": [one["text"] for one in machine.events("translate", *SENTENCES, "--to", "de")],
        "say": listener.events("transcribe", padded, "--language", "en")[0]["text"].lower().strip("."),
    }


def parakeet_results(machine: Machine, requests: list[Path]) -> dict[str, object]:
    """The last request is no sentence of the home's, so Whisper cannot settle it alone."""
    machine.borrow("parakeet", "whisper-base", "minilm")
    (config := machine.folder / "home.yaml").write_text(
        json.dumps({"intents": [str(COTTAGE)], "speech": {"model": "parakeet"}})
    )
    transcripts = machine.events("transcribe", *requests[:2], "--model", "parakeet", "--language", "en")
    intents = machine.events("understand", "--audio", requests[-1], "--config", config)
    return {
        "transcribe": [one["text"] for one in transcripts],
        "understand --audio": [(one["text"], one["intent"]) for one in intents],
    }


def count_differences(board: str, found: dict[str, object], expected: dict[str, object]) -> int:
    for check, result in expected.items():
        print(
            f"{board}  {check}: {found[check]}" + ("" if found[check] == result else f", but here {result}"), flush=True
        )
    return sum(found[check] != result for check, result in expected.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=cache_folder() / "arm", help="for the Arm system and its models")
    parser.add_argument("--qemu", default="qemu-aarch64")
    parser.add_argument("--board", choices=BOARDS, action="append", help="default: both")
    parser.add_argument("--parakeet", action="store_true", help="check only Parakeet, on the Pi 5")
    arguments = parser.parse_args()
    if not (qemu := shutil.which(arguments.qemu)):
        parser.error(f"{arguments.qemu} is not installed. Install qemu-user 9 or later, or name it with --qemu")
    work = arguments.work.resolve()
    for name in ("native", *BOARDS):
        (work / name).mkdir(parents=True, exist_ok=True)
    python = (unpack_system(work) / "usr/bin/python3").resolve()
    site = install_wheels(work, python.name.removeprefix("python"))
    for name in MODELS:
        original_files(CATALOG[name])  # downloaded once, for all three machines
    (work / "home.yaml").write_text(f"intents: [{json.dumps(str(COTTAGE))}]")
    calls = write_wav(work / "calls.wav", scene(0.5, "Jarvis.", 1.5, "Good morning.", 1.0, "Okay Barnaby.", 1.0))
    requests = [write_wav(work / f"request-{at}.wav", scene(0.3, text, 0.5)) for at, text in enumerate(REQUESTS)]
    native = Machine(Path(sys.executable), work / "native")
    if arguments.parakeet:
        pi5 = Machine(emulated_python(work / "pi5", qemu, BOARDS["pi5"][0], python, site), work / "pi5")
        return int(count_differences("pi5", parakeet_results(pi5, requests), parakeet_results(native, requests)) > 0)
    expected, differences = results(native, native, calls, requests), 0
    for board in arguments.board or BOARDS:
        processor, operator = BOARDS[board]
        machine = Machine(emulated_python(work / board, qemu, processor, python, site), work / board)
        found = results(machine, native, calls, requests)
        found["operator"] = "MatMulNBits" if "MatMulNBits" in machine.operators() else "DynamicQuantizeMatMul"
        differences += count_differences(board, found, expected | {"operator": operator})
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main())
