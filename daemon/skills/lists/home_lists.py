"""Home Assistant's to-do lists, as far as they are exposed to Assist."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from wakeful.config import Config
from wakeful.daemon.skills.home_assistant.link import Link, LinkError, open_link
from wakeful.daemon.skills.home_assistant.names import Names, kept_names
from wakeful.daemon.skills.lists.store import Item, ListStore, StoredList
from wakeful.daemon.wording import one_line

_CAN_DELETE, _CAN_UPDATE = 2, 4  # bits of a to-do entity's `supported_features`
_TRIAL = "conversation/agent/homeassistant/debug"  # matches a sentence, and carries out nothing


class UnavailableError(LinkError):
    spoken = "Sorry, Home Assistant can't reach that list."


class UnconfirmedError(LinkError):
    spoken = "Home Assistant doesn't show that change, so I don't know if it worked."


@contextmanager
def _known_form() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, AttributeError):
        raise LinkError("Home Assistant gave its lists in a form that is unknown here. Upgrade Wakeful.") from None


class HomeList(StoredList):
    """One of Home Assistant's to-do lists.

    Each change is read back, because Home Assistant reports success for an entity that it has skipped.
    """

    def __init__(self, link: Link, state: Mapping[str, Any], registered: Mapping[str, Any]) -> None:
        self._link, self._entity_id, self._is_available = link, state["entity_id"], state.get("state") != "unavailable"
        self._features = state["attributes"].get("supported_features", 0)
        self.name = state["attributes"].get("friendly_name") or self._entity_id.removeprefix("todo.")
        own_name = registered.get("name") or registered.get("original_name")
        self.aliases = [*filter(None, [own_name, *registered.get("aliases", ())])]

    def _call(self, service: str, **fields: Any) -> None:
        target = {"entity_id": self._entity_id}
        self._link.ask("call_service", domain="todo", service=service, service_data=fields, target=target)

    def _confirm(self, holds: bool) -> None:
        if not holds:
            raise UnconfirmedError(f"{self._entity_id} does not show a change that Home Assistant took. See its log.")

    def items(self) -> list[Item]:
        if not self._is_available:
            raise UnavailableError(f"{self._entity_id} is unavailable in Home Assistant. Check its integration.")
        with _known_form():
            found = self._link.ask("todo/item/list", entity_id=self._entity_id)["items"]
            return [
                Item(one_line(item["summary"]), item.get("uid", ""))
                for item in found
                if item.get("summary") and item.get("status") != "completed"
            ]

    def add(self, text: str) -> None:
        before = set(self.items())
        self._call("add_item", item=text)
        self._confirm(not before.issuperset(self.items()))

    def remove(self, items: Sequence[Item], is_done: bool = False) -> None:
        if self._features & _CAN_UPDATE and (is_done or not self._features & _CAN_DELETE):
            for item in items:
                self._call("update_item", item=item.uid, status="completed")
        else:
            self._call("remove_item", item=[item.uid for item in items])
        self._confirm(set(items).isdisjoint(self.items()))


class AbsentList(StoredList):
    """A list that Home Assistant had when it last answered. No file may be started in its place."""

    def __init__(self, name: str, error: LinkError) -> None:
        self.name, self._error = name, error

    def items(self) -> list[Item]:
        raise self._error

    def add(self, text: str) -> None:
        raise self._error

    def remove(self, items: Sequence[Item], is_done: bool = False) -> None:
        raise self._error


def _ask_lists(link: Link) -> list[StoredList]:
    link.ask("conversation/prepare")  # a new entity counts as exposed only once the agent has looked at it
    exposure = link.ask("homeassistant/expose_entity/list")["exposed_entities"]
    if not (ids := [id_ for id_, to in exposure.items() if id_.startswith("todo.") and to.get("conversation")]):
        return []
    registered = link.ask("config/entity_registry/get_entries", entity_ids=ids)
    states = (state for state in link.ask("get_states") if state["entity_id"] in ids)
    return [HomeList(link, state, registered.get(state["entity_id"]) or {}) for state in states]


class HomeStore(ListStore):
    def __init__(self, lists: list[StoredList], link: Link | None = None) -> None:
        self._lists, self._link = lists, link

    def lists(self) -> list[StoredList]:
        return self._lists

    def has_users_sentence(self, sentence: str, language: str) -> bool:
        """Whether the user gave Home Assistant a sentence or a trigger of their own for these words."""
        if not self._link:
            return False
        with _known_form():
            found = self._link.ask(_TRIAL, sentences=[sentence], language=language)["results"][0] or {}
            return bool(found.get("match")) and found.get("source") in ("custom", "trigger")


@contextmanager
def home_store(config: Config) -> Iterator[HomeStore]:
    """Opens Home Assistant's lists. That succeeds even while it is down, so that the files can still be used."""
    with ExitStack() as stack:
        try:
            link = stack.enter_context(open_link(config))
            with _known_form():
                store = HomeStore(_ask_lists(link), link)
        except LinkError as error:
            names = (kept_names(config) or Names()).entities.get("todo", [])
            store = HomeStore([AbsentList(name, error) for name in names])
        yield store
