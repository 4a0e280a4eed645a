"""The user's hooks. They run in order, so music never resumes before it has paused."""

from collections.abc import Callable
from functools import partial

from wakeful.config import Config
from wakeful.daemon.actions.runner import ActionRunner, Task
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.worker import Worker

_LAST_HOOK_S = 2

Around = Callable[[str, Callable[[], None], str | None], object]


class Hooks:
    def __init__(self, config: Config, faults: Faults, around: Around = lambda _, run, __: run()) -> None:
        """`around` is given each hook's name, the way to run it, and its room."""
        self.config, self._faults, self._around = config, faults, around
        self._runner = ActionRunner(config.folder)
        self._worker = Worker("hook", faults)
        self._failing: set[str] = set()

    def run(self, name: str, /, **values: str) -> None:
        if hook := getattr(self.config.hooks, name):
            # The latest wake, done or state makes an earlier one needless. Each trouble has its own message.
            kind = None if name == "trouble" else f"{name} {values.get('room')}"
            values = {"room": "", **values} if self.config.rooms else values
            perform = partial(self._perform, name, Task(f"The {name} hook", hook, values))
            self._worker.add(lambda: self._around(name, perform, values.get("room")), kind)

    def _perform(self, name: str, task: Task) -> None:
        """A broken hook is told once. Else a broken `trouble` hook would call itself for ever."""
        if not (fault := self._runner.perform(task).fault):
            self._failing.discard(name)
        elif name not in self._failing:
            self._failing.add(name)
            self._faults.tell(fault)

    def close(self) -> None:
        self._worker.finish(_LAST_HOOK_S)
        self._runner.stop()
