"""Loads the models and reloads the config, on a thread, while the daemon goes on listening."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from wakeful.config import Config
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.speech_download import BackgroundDownload
from wakeful.daemon.skills.catalog import Watchers
from wakeful.daemon.system import systemd
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.memory import give_back_memory
from wakeful.daemon.system.tracebacks import failure_message, log_traceback
from wakeful.daemon.system.worker import Worker
from wakeful.errors import ServiceError, WakefulError
from wakeful.models.voice.speaking import Voice


def _warmed_up(registry: ModelRegistry) -> Assistant:
    assistant = Assistant(registry.config, registry)
    registry.compile_rules()
    return assistant


class Loader:
    def __init__(
        self,
        registry: ModelRegistry,
        read_config: Callable[[], Config],
        faults: Faults,
        on_assistant: Callable[[Assistant], None],
        on_voice: Callable[[Voice], None],
    ) -> None:
        self.registry, self._read_config, self._faults = registry, read_config, faults
        self._on_assistant, self._on_voice = on_assistant, on_voice
        self.fatal: Exception | None = None
        self._watchers = Watchers()
        self.download = BackgroundDownload(lambda: self.reload(reads_file=False))
        self._worker = Worker("reload", faults)
        self._waiting: dict[bool, Future[None]] = {}  # by whether the file is read
        self._lock = threading.Lock()
        self._may_start = threading.Event()
        self._worker.add(self._load_first)

    def start(self) -> None:
        self._may_start.set()

    def _load_first(self) -> None:
        self._may_start.wait()
        try:
            assistant = _warmed_up(self.registry)
            self.registry.fetcher.waits = False
            self._on_assistant(assistant)
            self._on_voice(self.registry.voice)  # last, since the first request must be heard before it is answered
            self._watch()
            give_back_memory()
        except Exception as error:
            self.fatal = error

    def _watch(self) -> None:
        registry = self.registry
        self._watchers.start(registry.skills, registry.config, lambda: self.reload(reads_file=False), self._faults.tell)
        self.download.follow(registry)

    def reload(self, reads_file: bool = True) -> Future[None]:
        """Queues a reload. One that has not begun yet will see every change so far, so a later one joins it."""
        with self._lock:
            if reads_file not in self._waiting:
                self._waiting[reads_file] = Future()
                self._worker.add(lambda: self._reload(reads_file))
            return self._waiting[reads_file]

    def _reload(self, reads_file: bool) -> None:
        with self._lock:
            outcome = self._waiting.pop(reads_file)
        systemd.notify("RELOADING=1")
        try:
            self._replace_registry(reads_file)
            outcome.set_result(None)
        except Exception as error:  # whatever it was, the old ones still work
            if not (is_expected := isinstance(error, WakefulError | OSError)):
                log_traceback(error)
            cause = error if is_expected else failure_message("The reload", error)
            message = f"The old config and intents stay in use. {cause}"
            self._faults.end("config")
            self._faults.begin("config", message)
            outcome.set_exception(ServiceError(message))
        finally:
            systemd.notify("READY=1")

    def _replace_registry(self, reads_file: bool) -> None:
        registry = self.registry.reloaded(self._read_config().for_all_rooms() if reads_file else self.registry.config)
        assistant, voice = _warmed_up(registry), registry.voice
        self.registry, registry.fetcher.waits = registry, False
        self._on_voice(voice)
        self._on_assistant(assistant)
        if reads_file:
            self._faults.end("config")
            self._watch()
