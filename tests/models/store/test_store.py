"""Downloading and converting models, against a hub of the test's own."""

import hashlib
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from helpers import json_events, one_line_error, scene, write_wav
from safetensors.numpy import load_file, save_file

from wakeful.errors import ModelError
from wakeful.models.store import install
from wakeful.models.store.cache import fetch, location
from wakeful.models.store.catalog import CATALOG, Source
from wakeful.models.store.graph import Graph

REVISION, CONTENT = "a" * 40, b"some weights"
TOY = Source("toy", "testing", "makers/toy", REVISION, ("new.bin|old.bin",), "MIT")


class Hub(BaseHTTPRequestHandler):
    """It has one file. As Hugging Face does, it answers 401 for a repository that does not exist."""

    def do_HEAD(self):
        is_known = self.path.startswith("/makers/toy/")
        status = 200 if is_known and self.path.endswith("/old.bin") else 404 if is_known else 401
        self.send_response(status)
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", hashlib.sha256(CONTENT).hexdigest())
        self.send_header("Content-Length", len(CONTENT))
        if status == 404:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(CONTENT)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        monkeypatch.setenv("no_proxy", "*")
        yield
        server.shutdown()


def copies_in(folder):
    return [path for path in folder.rglob("*") if path.is_file() and path.read_bytes() == CONTENT]


def test_the_originals_that_it_downloaded_are_not_kept(hub, tmp_path):
    stored = fetch(TOY)
    assert copies_in(tmp_path) == [stored.path("old.bin")]


def test_originals_that_the_user_had_are_used_and_left_alone(hub, tmp_path):
    own = tmp_path / f"hub/models--makers--toy/snapshots/{REVISION}/new.bin"
    own.parent.mkdir(parents=True)
    own.write_bytes(CONTENT)
    stored = fetch(TOY)
    assert set(copies_in(tmp_path)) == {own, stored.path("new.bin")}


def test_a_pair_that_does_not_exist_is_not_blamed_on_the_network(hub):
    missing = one_line_error("translate", "Hello.", "--to", "xx", "--model", "opus-mt-en-xx")
    assert "Hugging Face has no public model Helsinki-NLP/opus-mt-en-xx" in missing
    assert "has no config.json" in one_line_error("models", "--download", "makers/toy")


def convert(files, folder):
    """A converter whose graph cannot run."""
    graph = Graph()
    graph.output("nothing", graph.op("Concat", axis=0))
    (folder / "decoder.onnx").write_bytes(graph.serialize())


def test_a_conversion_that_cannot_run_is_not_stored(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    source = Source("folder", "testing", str(tmp_path), REVISION, (), "", __name__)
    with pytest.raises(ModelError, match="its decoder cannot run"):
        install.install(source)
    assert not list(location(source).parent.iterdir())


def test_a_distilled_whisper_that_keeps_its_teachers_alignment_heads(tmp_path):
    files, student = install.original_files(CATALOG["whisper-tiny"]), tmp_path / "student"
    student.mkdir()
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(files[name], student / name)
    save_file(
        {name: tensor.astype(np.float16) for name, tensor in load_file(files["model.safetensors"]).items()},
        student / "model.safetensors",
    )
    generation = json.loads(files["generation_config.json"].read_text()) | {"alignment_heads": [[5, 3], [10, 0]]}
    (student / "generation_config.json").write_text(json.dumps(generation))
    recording = write_wav(tmp_path / "a.wav", scene(0.5, "Good morning, everyone.", 0.5))
    (heard,) = json_events("transcribe", recording, "--model", student, env={"XDG_CACHE_HOME": str(tmp_path)})
    assert [word["word"].strip(" ,.").lower() for word in heard["words"]] == ["good", "morning", "everyone"]
    assert heard["words"][0]["start_s"] < heard["words"][2]["start_s"] < 2
