"""Home Assistant's to-do lists beside the files, so that a list which it fills is also read and cleared there."""

from collections.abc import Iterator
from contextlib import contextmanager

from wakeful.config import Config
from wakeful.daemon.skills.home_assistant.link import Link, LinkError, open_link
from wakeful.daemon.skills.home_assistant.names import Names, kept_names
from wakeful.daemon.skills.lists.list_file import ListFile, one_line
from wakeful.daemon.skills.lists.reading import find_list, list_name
from wakeful.daemon.skills.lists.store import ListStore


class HomeLists:
    """Only the lists that are exposed to Assist. One of them hides a file of the same name."""

    def __init__(self, link: Link, files: ListStore) -> None:
        self._link, self._files = link, files
        self._as_read: dict[str, str] = {}
        exposed = link.ask("homeassistant/expose_entity/list")["exposed_entities"]
        self._entities = {
            state["attributes"].get("friendly_name") or state["entity_id"]: state["entity_id"]
            for state in link.ask("get_states")
            if state["entity_id"].startswith("todo.") and exposed.get(state["entity_id"], {}).get("conversation")
        }

    def _call(self, service: str, name: str, item: str | list[str]) -> None:
        target = {"entity_id": self._entities[name]}
        self._link.ask("call_service", domain="todo", service=service, service_data={"item": item}, target=target)

    def _open_items(self, name: str) -> dict[str, str]:
        """By their ids."""
        items = self._link.ask("todo/item/list", entity_id=self._entities[name])["items"]
        return {item["uid"]: one_line(item["summary"]) for item in items if item["status"] == "needs_action"}

    def names(self) -> list[str]:
        return [
            *self._entities,
            *(one for one in self._files.names() if not find_list(list_name(one), [*self._entities])),
        ]

    def read(self, name: str) -> ListFile:
        if name not in self._entities:
            return self._files.read(name)
        self._as_read = self._open_items(name)
        return ListFile("".join(f"- [ ] {item}\n" for item in self._as_read.values()))

    def write(self, name: str, content: ListFile) -> None:
        """It sends what changed since `read`, so an item that someone added meanwhile stays."""
        if name not in self._entities:
            self._files.write(name, content)
            return
        wanted = content.items()
        if gone := [uid for uid, item in self._as_read.items() if item not in wanted]:
            self._call("remove_item", name, gone)
        for item in wanted:
            if item not in self._as_read.values():
                self._call("add_item", name, item)

    def can_delete(self, name: str) -> bool:
        return name not in self._entities

    def delete(self, name: str) -> None:
        self._files.delete(name)


@contextmanager
def with_home_lists(config: Config, files: ListStore) -> Iterator[ListStore]:
    """A home with no to-do list is not asked, so the files work while it is down."""
    if not (kept_names(config) or Names()).entities.get("todo"):
        yield files
        return
    try:
        with open_link(config) as link:
            yield HomeLists(link, files)
    except (LookupError, TypeError, AttributeError):
        raise LinkError("Home Assistant gave its lists in a form that is unknown here. Upgrade Wakeful.") from None
