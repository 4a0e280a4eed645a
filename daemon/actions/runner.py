"""Carries out an action within its time, and words the true outcome."""

import contextlib
import json
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from wakeful.config import ActionConfig, CallConfig
from wakeful.daemon.actions.placeholders import Filler, names_in, variable_for
from wakeful.daemon.actions.program import kill_program, run_program
from wakeful.daemon.actions.replies import RESULT_NAMES, action_reply
from wakeful.daemon.actions.request import send_request
from wakeful.daemon.moves import Outcome
from wakeful.errors import ActionError

ENTRY_POINT_GROUP = "wakeful.actions"


@dataclass(frozen=True)
class Task:
    intent: str
    action: ActionConfig
    slots: dict[str, Any]
    text: str = ""
    free_text: str = ""  # what went into wildcards


def asks_for_tone(action: ActionConfig | None) -> bool:
    if action is None:
        return False
    return "tone" in names_in(action.model_dump()) or any(variable_for("tone") in part for part in action.run or ())


def _within(timeout_s: float, work: Callable[[], Any]) -> Any:
    """A thread cannot be killed, so one that overruns is left behind."""
    result: Future[Any] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result.result(timeout_s)


def _call(config: CallConfig, filler: Filler) -> str:
    arguments = filler.structure(config.arguments)
    try:
        result = entry_points(group=ENTRY_POINT_GROUP)[config.name].load()(**arguments)
        return "" if result is None else result if isinstance(result, str) else json.dumps(result, default=str)
    except (Exception, SystemExit) as error:
        raise ActionError(f"{config.name} raised {type(error).__name__}. Call it by hand to see why.") from None


class ActionRunner:
    def __init__(self, folder: Path, is_liked: Callable[[str], bool] | None = None) -> None:
        self._folder, self._is_liked = folder, is_liked
        self._running: set[subprocess.Popen[bytes]] = set()

    def _filler(self, task: Task) -> Filler:
        values = {"text": task.text, "intent": task.intent}
        if self._is_liked and asks_for_tone(task.action):
            values["tone"] = "liked" if self._is_liked(task.free_text or task.text) else "disliked"
        return Filler(values | task.slots, self._folder)

    def rehearse(self, task: Task) -> str | None:
        """What would be said if the action worked. Nothing is run."""
        if task.action.say is None or any(name.split(".")[0] in RESULT_NAMES for name in names_in(task.action.say)):
            return None
        return action_reply(task.action.say, self._filler(task))

    def perform(self, task: Task) -> Outcome:
        action, filler, output = task.action, self._filler(task), ""
        try:
            if action.run:
                output = run_program(action.run, filler, self._folder, action.timeout_s, self._running)
            elif http := action.http:
                output = _within(action.timeout_s, lambda: send_request(http, filler, action.timeout_s))
            elif call := action.call:
                output = _within(action.timeout_s, lambda: _call(call, filler))
        except TimeoutError:
            fault = f"{task.intent} took over {action.timeout_s:g} s. Check it, or raise its `timeout_s`."
            return Outcome("Sorry, that took too long, and I don't know if it worked.", fault)
        except ActionError as error:
            return Outcome("Sorry, that didn't work.", filler.without_secrets(f"{task.intent} failed: {error}"))
        filler.values["output"] = output
        with contextlib.suppress(ValueError, RecursionError):
            filler.values["response"] = json.loads(output)
        try:
            return Outcome(action_reply(task.action.say, filler))
        except ActionError:
            return Outcome("That's done, but I couldn't read the answer.")

    def stop(self) -> None:
        for process in list(self._running):
            kill_program(process)
