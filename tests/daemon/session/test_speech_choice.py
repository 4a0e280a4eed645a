"""`speech.model: auto`. A hub on loopback serves a stand-in for Parakeet, so the real one is never fetched or run."""

import dataclasses
import hashlib
import queue
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from sound_server import wait_until
from wyoming.info import Describe
from wyoming_client import PATIENCE_S, ask, serving

from wakeful import Transcriber
from wakeful.cli import main
from wakeful.cli.setup import models
from wakeful.config import Config
from wakeful.daemon.service.checkup import check_speech_model
from wakeful.daemon.service.loader import Loader
from wakeful.daemon.session import speech_choice, speech_download
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.speech_choice import PARAKEET, chosen_model, expected_wait_s, memory_mb
from wakeful.daemon.session.speech_download import BackgroundDownload
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.models.store import processor
from wakeful.models.store.cache import cache_folder, location, lock_file, unfinished

AUTO = Config(speech={"model": "auto"})
WEIGHTS = bytes(24_000_000)  # the hub's client writes 10 MiB at a time


class Hub(BaseHTTPRequestHandler):
    """It sends half of the weights, and the rest once the test lets it."""

    def do_HEAD(self):
        self.server.asked.append(self.path)
        self.content = WEIGHTS if self.path.endswith(".safetensors") else b"{}"
        self.send_response(200 if self.server.is_open and PARAKEET.repository in self.path else 403)
        self.send_header("X-Repo-Commit", PARAKEET.revision)
        self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
        self.send_header("Content-Length", len(self.content))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.content[: len(WEIGHTS) // 2])
        if self.content is WEIGHTS and self.server.may_finish.wait(PATIENCE_S):
            self.wfile.write(self.content[len(WEIGHTS) // 2 :])

    def log_message(self, *_):
        pass


@pytest.fixture
def machine(registry, tmp_path, monkeypatch):
    """One that suits Parakeet. Its cache has the other models."""
    (tmp_path / "wakeful/models").mkdir(parents=True)
    for folder in (cache_folder() / "models").iterdir():
        if PARAKEET.name not in folder.name:
            (tmp_path / "wakeful/models" / folder.name).symlink_to(folder)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("WAKEFUL_MEMORY_MB", "4000")
    state = SimpleNamespace(free=10**10, wait_s=0.4, is_modern=True)
    monkeypatch.setattr(speech_choice, "processor", SimpleNamespace(has_blockwise_int8=lambda: state.is_modern))
    monkeypatch.setattr(speech_choice, "expected_wait_s", lambda: state.wait_s)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: state)
    return state


@pytest.fixture
def hub(machine, tmp_path, monkeypatch):
    if not processor.has_blockwise_int8():
        pytest.skip("the stand-in needs no conversion, so on this processor it would be stored under another name")
    monkeypatch.setattr(speech_download, "PARAKEET", dataclasses.replace(PARAKEET, converter=None))
    monkeypatch.setattr(speech_download, "_DOWNLOAD_BYTES", len(WEIGHTS))
    monkeypatch.setattr(speech_download, "_LOOK_EVERY_S", 0.05)
    monkeypatch.setattr(speech_download, "_STOP_WITHIN_S", PATIENCE_S)
    monkeypatch.setattr(ModelRegistry, "_parakeet", ("an encoder", "a transducer"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.is_open, server.may_finish = [], True, threading.Event()
        server.handle_error = lambda *_: None  # a client that was stopped
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("no_proxy", "*")
        yield server
        server.may_finish.set()
        server.shutdown()


@pytest.fixture
def start():
    """Starts a service's download, with what it `told` and how often it was `ready`."""
    started = []

    def start_download():
        told, ready = [], []
        download = BackgroundDownload(lambda: ready.append(True), told.append)
        download.told, download.ready = told, ready
        download.has_told = lambda words: wait_until(lambda: words in " ".join(told)) or True
        download.follow(ModelRegistry(AUTO))
        started.append(download)
        return download

    yield start_download
    for download in started:
        download.stop()


def diagnosis(config=AUTO):
    (finding,) = check_speech_model(ModelRegistry(config))
    return f"{finding.verdict}: {finding.message}"


def test_the_other_tests_never_get_parakeet():
    assert not speech_choice.prefers_parakeet(AUTO)


def test_the_choice_follows_the_language_the_memory_and_the_processor(hub, machine, monkeypatch):
    assert chosen_model(AUTO) == "base" and "warning: Whisper" in diagnosis() and "not downloaded" in diagnosis()
    location(PARAKEET).mkdir()
    assert chosen_model(AUTO) == "parakeet" and "ok: Parakeet is in use" in diagnosis()
    assert "ok: base is in use" in diagnosis(Config(speech={"model": "base"}))
    chinese, mixed = (Config(speech={"model": "auto"}, language={"heard": heard}) for heard in ("zh", ["zh", "de"]))
    assert (chosen_model(chinese), chosen_model(mixed)) == ("base", "parakeet") and "language zh" in diagnosis(chinese)
    machine.is_modern = False
    assert chosen_model(AUTO) == "base" and "AVX2" in diagnosis()
    machine.is_modern = True
    monkeypatch.setenv("WAKEFUL_MEMORY_MB", "1900")
    assert chosen_model(AUTO) == "base" and "there are 1900 MB" in diagnosis()


def test_the_tightest_limit_of_a_container_or_a_unit_counts(tmp_path, monkeypatch, write):
    monkeypatch.delenv("WAKEFUL_MEMORY_MB")
    monkeypatch.setattr(speech_choice, "_OWN_GROUPS", write("0::/user.slice/wakeful.service\n", "cgroup"))
    monkeypatch.setattr(speech_choice, "_GROUPS", tmp_path)
    (tmp_path / "user.slice/wakeful.service").mkdir(parents=True)
    write("max\n", "user.slice/wakeful.service/memory.max")
    assert memory_mb() > 300
    write("300000000\n", "user.slice/memory.max")
    assert memory_mb() == 300


def test_the_wait_is_estimated_from_the_processor_time_and_two_threads_at_most(monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr(speech_choice, "time", SimpleNamespace(thread_time=lambda: next(ticks) / 10))
    for threads, wait_s in (("1", 0.5), ("4", 0.25)):
        monkeypatch.setenv("WAKEFUL_THREADS", threads)
        assert expected_wait_s() == pytest.approx(wait_s)


def test_a_damaged_parakeet_leaves_the_work_to_whisper(machine, registry, caplog):
    location(PARAKEET).mkdir()
    assert registry.reloaded(AUTO).recognizer.name == "Whisper" and "--repair" in caplog.text
    assert diagnosis().startswith("fault") and "--repair" in diagnosis()


def test_commands_and_the_library_do_not_download_it(hub, write):
    assert Transcriber(model="auto").recordings.engine.name == "Whisper"
    assert not main(["models", "--config", str(write("speech: {model: auto}"))])
    assert PARAKEET not in models.needed_sources(AUTO) and not hub.asked


def test_the_command_downloads_it_and_is_content_without_it(hub, write, capsys):
    command = ["models", "--config", str(write("speech: {model: auto}")), "--download"]
    hub.is_open = False
    assert not main(command) and "Whisper stays in use" in capsys.readouterr().err
    hub.is_open = True
    hub.may_finish.set()
    assert not main(command) and "Downloading Parakeet" in capsys.readouterr().err
    assert chosen_model(AUTO) == "parakeet"


def test_the_daemon_listens_with_whisper_until_it_is_offered_parakeet(hub, registry, caplog):
    offered, faults = queue.SimpleQueue(), []
    loader = Loader(registry.reloaded(AUTO), lambda: AUTO, Faults(faults.append), offered.put, lambda _: None)
    loader.start()
    first = offered.get(timeout=PATIENCE_S)
    wait_until(lambda: "Parakeet: 40% of" in caplog.text)
    assert "is being fetched" in diagnosis()
    assert first.for_requests.engine.name == "Whisper" and offered.empty()
    hub.may_finish.set()
    second = offered.get(timeout=PATIENCE_S)
    assert second.for_requests.engine.name == "Parakeet" and second.detector.verifier is first.detector.verifier
    assert not faults and not unfinished(PARAKEET).exists()


def test_the_server_offers_whisper_and_then_parakeet(hub, registry):
    def offered():
        return ask(server, [Describe()], "info")[0].data["asr"][0]["models"][0]["name"]

    with serving(Services(registry.reloaded(AUTO), offers_intents=False)) as server:
        assert offered() == "base"
        hub.may_finish.set()
        wait_until(lambda: offered() == "parakeet")


@pytest.mark.parametrize(("lack", "cause"), [({"free": 10**9}, "Free some space"), ({"wait_s": 2.5}, "about 2.5 s")])
def test_a_full_disk_or_a_slow_machine_starts_no_download(hub, machine, start, lack, cause):
    vars(machine).update(lack)
    assert start().has_told(cause) and cause in diagnosis() and not hub.asked


def test_a_failure_is_not_tried_again_and_a_download_by_hand_is_noticed(hub, start):
    hub.is_open = False
    download = start()
    assert download.has_told("Whisper stays in use") and "last download failed" in diagnosis()
    download.follow(ModelRegistry(AUTO))  # as at a reload
    location(PARAKEET).mkdir()
    wait_until(lambda: download.ready)
    assert sum("Downloading" in line for line in download.told) == 1


def test_stopped_downloads_leave_nothing_and_the_third_is_the_last(hub, start):
    for _ in range(3):
        download = start()
        assert download.has_told("40%")
        download.stop()
        assert not unfinished(PARAKEET).exists() and not download.ready
    hub.asked.clear()
    assert start().has_told("broken off 3 times") and "broken off" in diagnosis() and not hub.asked


def test_a_config_that_no_longer_wants_it_ends_the_download(hub, start):
    download = start()
    assert download.has_told("40%")
    download.follow(ModelRegistry(Config(speech={"model": "base"})))
    assert not unfinished(PARAKEET).exists() and not download.ready


def test_what_a_power_cut_left_is_deleted_at_the_next_start(machine):
    for folder in (unfinished(PARAKEET) / "originals", lock_file(PARAKEET).parent):
        folder.mkdir(parents=True)
    lock_file(PARAKEET).touch()
    BackgroundDownload(print).follow(ModelRegistry(Config(speech={"model": "base"})))
    assert not unfinished(PARAKEET).exists()
