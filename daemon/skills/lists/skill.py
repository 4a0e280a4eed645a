import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import Field

from wakeful.config import FilePath
from wakeful.daemon.moves import Answer, Need, Response
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.lists import edits
from wakeful.daemon.skills.lists.file_lists import FileStore
from wakeful.daemon.skills.lists.folders import DiskFolder, MemoryFolder, default_folder
from wakeful.daemon.skills.lists.keeper import ListKeeper
from wakeful.daemon.skills.lists.matching import DEFAULT_LIST, lists_called, plain_name
from wakeful.daemon.skills.lists.named_list import NamedList
from wakeful.daemon.wording import Wording
from wakeful.errors import InputError
from wakeful.models.entities.items import Items, items_in
from wakeful.yaml_file import Section

_SLOTS = ("item", "list")

# Home Assistant's own handlers for these take "lemons and olive oil" as one item, and know nothing of the files.
_HOME_EDITS: dict[str | None, Callable[[edits.Wanted, NamedList], edits.Result]] = {
    "HassListAddItem": edits.add,
    "HassShoppingListAddItem": edits.add,
    "HassListRemoveItem": edits.remove,
    "HassListCompleteItem": partial(edits.remove, is_done=True),
    "HassShoppingListCompleteItem": partial(edits.remove, is_done=True),
}


def _name_in(command: Command) -> str:
    return str(command.slots.get("list", ""))


def _name_in_answer(answer: Answer) -> str:
    """A list's name alone is also a request to read that list."""
    command = answer.command
    is_only_a_name = command.intent == "ReadList" and command.values.keys() == {"list"}
    return str(command.values["list"]) if is_only_a_name else answer.as_heard


class ListsSkill(Skill):
    can_undo = True
    is_shared = True

    class Settings(Section):
        folder: FilePath | None = Field(
            default=None, description="The folder of the lists' files. The default is `~/.local/share/wakeful/lists`."
        )

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover, has_home = Handover(room), bool(room.config.home_assistant)
        self.folder_of_lists = self.settings.folder or default_folder()
        self._files = FileStore(DiskFolder(self.folder_of_lists))
        files = self._files if room.folder else FileStore(MemoryFolder())
        # A stream has lists of its own, and uses Home Assistant's only for Home Assistant's own sentences.
        self._keeper = ListKeeper(room, files, _name_in_answer, has_home and bool(room.folder))
        self._home_keeper = self._keeper if room.folder else ListKeeper(room, files, _name_in_answer, has_home)
        self._last_keeper, self.opened = self._keeper, self._keeper.opened
        if room.folder:
            threading.Thread(target=self._keeper.note_files, name="lists", daemon=True).start()

    def shopping_list(self, lists: Mapping[str, NamedList]) -> str:
        """The name of the list that a request means if it names none."""
        return next(iter(lists_called(DEFAULT_LIST, {name: one.aliases for name, one in lists.items()})), DEFAULT_LIST)

    def situation(self) -> dict[str, list[str]]:
        names, items = self._last_keeper.known_names()
        return {"lists": names, "list_items": items} if names else {}

    def _items(self, command: Command) -> Items | None:
        """The command's items. Those in a slot of the user's or of Home Assistant's sentences are split here."""
        said, known = str(command.slots.get("item", "")), self._last_keeper.known_names()[1]
        return command.value("item", Items) or items_in(said, command.language, known)

    def _wanted(self, command: Command) -> edits.Wanted | None:
        if nth := command.value("nth", int):
            said = next((role.words for role in command.roles if "nth" in dict(role.values)), str(nth))
            return edits.Wanted((said,), said, nth - (nth > 0))
        if not (items := self._items(command)):
            return None
        return edits.Wanted(items.pairs if command.has("as_one") and items.pairs else items.parts, str(items))

    def _edit(self, command: Command, edit: edits.Edit, may_start: bool = False) -> Response:
        if command.previous and command.previous.intent in _HOME_EDITS:
            self._last_keeper = self._home_keeper
        elif not command.previous:
            self._last_keeper = self._keeper
        return self._last_keeper.edit(command, _name_in(command), edit, may_start)

    def understands(self, command: Command) -> bool:
        if command.intent not in _HOME_EDITS:
            return super().understands(command) and not self._handover.is_for_home_assistant(command)
        items = command.slots.keys() in ({"item"}, {"item", "name"}) and self._items(command)
        return bool(items and self._home_keeper.uses_home and (self.room.folder or items.parts[1:]))

    def handle(self, command: Command) -> Response:
        if not (command.intent in _HOME_EDITS and self.understands(command) and (items := self._items(command))):
            return super().handle(command)
        edit = partial(_HOME_EDITS[command.intent], edits.Wanted(items.pairs or items.parts, str(items)))
        name, self._last_keeper = str(command.slots.get("name", DEFAULT_LIST)), self._home_keeper
        return self._home_keeper.edit(command, name, edit, may_start=command.intent == "HassShoppingListAddItem")

    def resolve(self, command: Command) -> Command:
        """A follow-up is about the list of the request before it."""
        if place := command.value("elsewhere", str):
            return Command(command.text, language=command.language, reason=f"{place!r} is no list", unexplained=place)
        if not command.roles:
            return command
        earlier = command.previous.slots if command.previous else {}
        name = plain_name(str(command.slots.get("list") or earlier.get("list") or earlier.get("name") or ""))
        return replace(command, slots=command.slots | {"list": name}) if name else command

    @handles("AddToList", _SLOTS)
    def add(self, command: Command) -> Response:
        if not ((items := self._items(command)) and (wanted := self._wanted(command))):
            return Need("item", "What shall I add?")
        if old := command.value("replaces", str):
            return self._edit(command, partial(edits.rename, old, str(items)), may_start=True)
        if items.pairs and not (command.has("as_one") or command.has("as_two")):
            pair = next(one for one in items.pairs if one not in items.parts)
            return Need("pair", Wording("Is {items} one item or two?", items=pair))
        return self._edit(command, partial(edits.add, wanted), may_start=True)

    @handles("RemoveFromList", _SLOTS)
    def remove(self, command: Command) -> Response:
        if not (wanted := self._wanted(command)):
            return Need("item", "What shall I take off?")
        return self._edit(command, partial(edits.remove, wanted, is_done=command.has("is_done")))

    @handles("ReadList", _SLOTS)
    def read(self, command: Command) -> Response:
        if wanted := self._wanted(command):
            return self._edit(command, partial(edits.look_for, wanted))
        if command.has("lists") and not _name_in(command):
            return self._keeper.name_all(command)
        return self._edit(command, edits.read)

    @handles("ClearList", _SLOTS)
    def clear(self, command: Command) -> Response:
        return self._edit(
            command, partial(edits.clear, deletes=command.has("delete") and not command.has("everything"))
        )

    @handles("RestoreList", ("list",))
    def restore(self, command: Command) -> Response:
        return self._keeper.restore(command, _name_in(command))

    @handles("CreateList", _SLOTS)
    def create(self, command: Command) -> Response:
        if not _name_in(command):
            return Need("list", "What shall I call the list?")
        if wanted := self._wanted(command):
            return self._edit(command, partial(edits.add, wanted), may_start=True)
        return self._edit(command, edits.create, may_start=True)

    def show(self) -> Iterator[dict[str, Any]]:
        """A row for each file. One that cannot be read is named in a warning."""
        for file in self._files.lists():
            try:
                items, name = [item.text for item in file.items()], plain_name(file.name)
            except InputError as error:
                logging.getLogger(__name__).warning("wakeful: warning: %s", error)
                continue
            text = f"{name}: {', '.join(items) or '(empty)'}"
            yield {"text": text, "list": name, "items": items, "file": str(file.path)}
