"""The lists as the page shows them. They are read again when a file has changed, and now and then."""

import threading
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from wakeful.daemon.page.messages import without_secrets
from wakeful.daemon.skills.interface import RoomContext, Skill
from wakeful.daemon.system.clock import now_s
from wakeful.errors import WakefulError

_READ_EVERY_S = 15  # Home Assistant's lists change unannounced
_LONGEST_WAIT_S = 0.3


@runtime_checkable
class KeepsLists(Protocol):
    """What the page needs of the skill that keeps the lists."""

    room: RoomContext
    folder_of_lists: Path

    def opened(self) -> AbstractContextManager[Mapping[str, Any]]:
        """The lists by name, each with its `items()` and its `faults`."""

    def shopping_list(self, lists: Mapping[str, Any]) -> str:
        """The name of the list that a request means if it names none."""


class ListReader:
    def __init__(self) -> None:
        self._lock, self._read_at_s = threading.Lock(), 0.0
        self._stamps: object = None
        self._parts: dict[str, Any] = {}
        self.is_stale = True  # any thread may set it
        self._thread = ThreadPoolExecutor(1, "page lists")
        self._reading: Future[dict[str, Any]] | None = None

    def _read(self, skill: KeepsLists) -> dict[str, Any]:
        """A list that cannot be read keeps the items that it last had, since somebody may be in the shop."""
        parts: dict[str, Any] = {}
        try:
            with skill.opened() as lists:
                for name, one in lists.items():
                    items = self._parts.get(f"list:{name}", {}).get("items", [])
                    with suppress(WakefulError):
                        items = one.items()
                    parts[f"list:{name}"] = {
                        "items": items,
                        "fault": next((without_secrets(str(fault)) for fault in one.faults), None),
                    }
                first = skill.shopping_list(lists)
        except WakefulError as error:
            first = skill.shopping_list({})
            earlier = self._parts.get("lists", {"names": [first], "shopping": first})
            return self._parts | {"lists": earlier | {"fault": str(error)}}
        return parts | {"lists": {"names": [*dict.fromkeys([first, *lists])], "shopping": first, "fault": None}}

    def parts(self, skill: Skill | None) -> dict[str, Any]:
        """The lists as the page shows them. It blocks."""
        if not isinstance(skill, KeepsLists):
            return {}
        with self._lock:
            stamps = None
            with suppress(OSError):
                found = ((file.name, file.stat()) for file in skill.folder_of_lists.iterdir())
                stamps = {name: (one.st_ino, one.st_ctime_ns, one.st_size) for name, one in found}
            is_of_home = bool(skill.room.config.home_assistant)
            is_due = is_of_home and (self.is_stale or now_s() - self._read_at_s > _READ_EVERY_S)
            if is_due or stamps != self._stamps or not stamps:
                self.is_stale, self._stamps, self._read_at_s = False, stamps, now_s()
                self._parts = self._read(skill)
            return self._parts

    def latest(self, skill: Skill | None) -> dict[str, Any]:
        """Like `parts`, but a Home Assistant that does not answer holds up nothing else on the page."""
        if not self._reading or self._reading.done():
            self._reading = self._thread.submit(self.parts, skill)
            if wait([self._reading], _LONGEST_WAIT_S).done:
                return self._reading.result()
        return self._parts if skill else {}

    def lacks(self, skill: Skill | None, name: str, item: str) -> bool:
        """Whether the list is known not to have the item."""
        parts = self.parts(skill)
        part = parts.get(f"list:{name}", {"items": [], "fault": None})
        return bool(parts) and not (parts["lists"]["fault"] or part["fault"] or item in part["items"])
