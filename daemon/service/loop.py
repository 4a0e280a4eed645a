"""The daemon: the microphone feeds one stream, while actions and speech go on beside it."""

import queue
import threading
import time
from collections.abc import Callable

from wakeful.daemon.actions.runner import Outcome, Task
from wakeful.daemon.audio.devices import DeviceProcess
from wakeful.daemon.audio.microphone import Microphone
from wakeful.daemon.pipeline.assistant import Assistant
from wakeful.daemon.pipeline.stream import Stream
from wakeful.daemon.service.mouth import Mouth
from wakeful.errors import DeviceError
from wakeful.events import Event, Ready, Reply, Trouble, Wake
from wakeful.models.arrays import Floats

_REOPEN_EVERY_S = 1
_TURN_WAIT_S = 1  # how long an action may hold up the next of the same request


class Daemon:
    def __init__(self, assistant: Assistant, emit: Callable[[Event], None]) -> None:
        self._assistant, self._config, self._emit = assistant, assistant.config, emit
        # Timers follow the real clock, through lost audio and suspend.
        self._stream = Stream(assistant, self._start_action, lambda: time.clock_gettime(time.CLOCK_BOOTTIME))
        self._built_ins = self._stream.conversation.built_ins
        self._finished: queue.SimpleQueue[tuple[Task, Outcome] | Trouble] = queue.SimpleQueue()
        self._last_action: threading.Thread | None = None
        self._is_in_exchange = False
        if self._config.audio.output != "default":
            DeviceProcess("play", self._config.audio.output).close()
        self._mouth = Mouth(
            assistant.parts.voice, self._config.audio.output, lambda: self._built_ins.volume, self._trouble
        )

    def _trouble(self, message: str) -> None:
        self._finished.put(Trouble(message))

    def _start_action(self, task: Task) -> None:
        def perform(previous: threading.Thread | None) -> None:
            if previous:
                previous.join(_TURN_WAIT_S)
            self._finished.put((task, self._assistant.runner.perform(task)))

        self._last_action = threading.Thread(target=perform, args=(self._last_action,), daemon=True)
        self._last_action.start()

    def _start_hook(self, name: str, **values: str) -> None:
        def perform() -> None:
            if fault := self._assistant.runner.perform(Task(f"The {name} hook", hook, values)).fault:
                self._trouble(fault)

        if hook := getattr(self._config.hooks, name):
            threading.Thread(target=perform, daemon=True).start()

    def _hear(self, samples: Floats) -> None:
        self._stream.is_deaf = self._mouth.is_speaking
        events = self._stream.feed(samples)
        while not self._finished.empty():
            finished = self._finished.get()
            events += [finished] if isinstance(finished, Trouble) else self._stream.report(*finished)
        for event in events:
            self._emit(event)
            if isinstance(event, Reply):
                self._mouth.say(event)
            elif isinstance(event, Wake):
                self._is_in_exchange = True
                self._mouth.chime()
                self._start_hook("wake", phrase=event.phrase)
        if self._stream.is_listening or self._mouth.is_speaking:
            return
        if self._built_ins.timers.is_ringing:
            self._mouth.keep_ringing()
        if self._is_in_exchange and not (self._last_action and self._last_action.is_alive()) and self._finished.empty():
            self._is_in_exchange = False
            self._start_hook("done")

    def _listen(self, microphone: Microphone) -> None:
        try:
            samples = microphone.read()
            self._emit(Ready())
            while True:
                self._hear(samples)
                samples = microphone.read()
        finally:
            microphone.close()

    def run(self) -> None:
        """Until a signal handler raises. A microphone that cannot be opened at the start raises DeviceError."""
        try:
            microphone: Microphone | None = Microphone(self._config.audio)
            while True:
                try:
                    microphone = microphone or Microphone(self._config.audio)
                    self._listen(microphone)
                except DeviceError as error:
                    if microphone:
                        self._emit(Trouble(str(error)))
                    microphone = None
                    time.sleep(_REOPEN_EVERY_S)
        finally:
            self._assistant.runner.stop()
            self._mouth.close()
