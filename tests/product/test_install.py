import os
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest
from helpers import ROOT, json_events, one_line_error, scene, wakeful, write_wav

from wakeful.models.store.cache import location
from wakeful.models.store.catalog import CATALOG

GUARDED = """
import runpy, sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "huggingface_hub", "onnx", "matplotlib", "scipy"]))
def refuse_network(event, _):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit("it tried the network")
sys.addaudithook(refuse_network)
import wakeful.daemon, wakeful.models
assert all(module.__file__.startswith(sys.argv[1]) for module in (wakeful, wakeful.daemon, wakeful.models))
del sys.argv[1]
runpy.run_module("wakeful", run_name="__main__")
"""


def test_the_wheel_is_whole_and_runs_without_torch_or_network(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__"))
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, source], check=True, capture_output=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        sizes = {
            member.filename: member.file_size for member in wheel.infolist() if ".dist-info" not in member.filename
        }
        wheel.extractall(site)
    files = [
        path.relative_to(source)
        for top in ("wakeful", "daemon", "models", "train")
        for path in (source / top).rglob("*.*")
    ]
    assert set(sizes) == {f"wakeful/{str(path).removeprefix('wakeful/')}" for path in files}
    assert sum(sizes.values()) < 25_000_000
    file = write_wav(tmp_path / "request.wav", scene(0.3, "Jarvis, what is the date?"))
    command = [sys.executable, "-P", "-c", GUARDED, str(site), "listen", file]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True, text=True, cwd=tmp_path
    )
    assert "reply: Today is" in done.stdout, done.stderr


@pytest.fixture
def closed_port():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        yield unlistening.getsockname()[1]


def test_no_network_on_first_start(tmp_path, closed_port):
    hub = {"HF_ENDPOINT": f"http://127.0.0.1:{closed_port}", "HF_HUB_CACHE": str(tmp_path / "hub"), "no_proxy": "*"}
    assert "Connect to the network" in one_line_error("understand", "stop", env=hub | {"XDG_CACHE_HOME": str(tmp_path)})


def test_a_damaged_model_is_named_and_repaired(tmp_path):
    original = location(CATALOG["minilm"])
    graph = shutil.copytree(original, tmp_path / "wakeful/models" / original.name) / "model_quantized.onnx"
    with graph.open("r+b") as file:
        file.seek(5_000_000)
        file.write(b"rot")
    env = {
        "XDG_CACHE_HOME": str(tmp_path),
        "HF_HOME": os.environ.get("HF_HOME", str(original.parents[2] / "huggingface")),
    }
    assert f"{graph} is missing or damaged. Run `wakeful models --repair`" in one_line_error(
        "understand", "stop", env=env
    )
    assert "damaged" in wakeful("models", env=env).stdout
    assert wakeful("models", "--repair", env=env).returncode == 0
    assert json_events("understand", "stop", env=env)[0]["intent"] == "Stop"


@pytest.mark.parametrize(
    ("missing", "extra", "command"),
    [
        ("matplotlib", "evaluate", ["explain", "a.wav", "--out", "a.png"]),
        ("jiwer", "evaluate", ["eval", "speech", "."]),
        ("torch", "train", ["train", "wake", "hello", "--out", "a.wake"]),
    ],
)
def test_a_missing_extra_is_named_with_the_command_that_installs_it(tmp_path, missing, extra, command):
    program = f"import sys, wakeful.cli; sys.modules[{missing!r}] = None; sys.exit(wakeful.cli.main())"
    done = subprocess.run([sys.executable, "-P", "-c", program, *command], capture_output=True, text=True, cwd=tmp_path)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and missing in line and line.endswith(f"pip install '.[{extra}]'")
    subprocess.run([sys.executable, "-P", "-c", program, *command, "--help"], capture_output=True, check=True)


def test_mistyped_arguments_get_one_line():
    assert "invalid choice" in one_line_error("detcet")
    assert "between 0 and 1" in one_line_error("detect", "a.wav", "--sensitivity", "5")
    assert "whisper-base" in one_line_error("models", "--download", "wisper-base")
