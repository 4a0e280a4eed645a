import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from wakeful.config import FilePath
from wakeful.daemon.moves import Need, Response
from wakeful.daemon.skills.follow_ups import continuation
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.lists import edits, reading
from wakeful.daemon.skills.lists.file_lists import FileStore
from wakeful.daemon.skills.lists.folders import DiskFolder, MemoryFolder, default_folder
from wakeful.daemon.skills.lists.keeper import ListKeeper
from wakeful.daemon.skills.lists.matching import DEFAULT_LIST, plain_name
from wakeful.daemon.skills.lists.named_list import NamedList
from wakeful.errors import InputError
from wakeful.models.languages.interface import language
from wakeful.yaml_file import Section

_MOST_FOLLOW_UP_WORDS = 8
_SLOTS = ("item", "list")
_CONTACT = re.compile(r"(?i)(?:\be-?mail\b|@|\bdot com\b).*\bcontacts?\b")
_EVERYTHING = re.compile(r"(?i)everything|(?:it )?all(?: (?:of )?(?:the|my))?(?: items| things)?")
_NO_FOLLOW_UP = re.compile(
    r"(?i)\b(?:i|you|we|he|she|it|they|that|this|is|are|was|what|who|how|when|where|why|not|don't|no|yes|thanks|then"
    r"|now|so|me|turn|switch|set|play|stop|tomorrow|today|list)\b"
)

# Home Assistant's own handlers for these take "lemons and olive oil" as one item, and know nothing of the files.
_HOME_EDITS: dict[str | None, Callable[[edits.Wanted, NamedList], edits.Result]] = {
    "HassListAddItem": edits.add,
    "HassShoppingListAddItem": edits.add,
    "HassListRemoveItem": edits.remove,
    "HassListCompleteItem": partial(edits.remove, is_done=True),
    "HassShoppingListCompleteItem": partial(edits.remove, is_done=True),
}


def _item_in(command: Command) -> str:
    return (
        reading.item_words(str(command.slots.get("item", "")))
        if reading.item_words(command.english_slot("item"))
        else ""
    )


class ListsSkill(Skill):
    class Settings(Section):
        folder: FilePath | None = None

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)
        self._files = FileStore(DiskFolder(self.settings.folder or default_folder()))
        self._keeper = ListKeeper(room, self._files if room.folder else FileStore(MemoryFolder()), reading.list_name)

    def understands(self, command: Command) -> bool:
        if command.intent in _HOME_EDITS:
            return self._keeper.uses_home and command.slots.keys() in ({"item"}, {"item", "name"})
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def handle(self, command: Command) -> Response:
        if not (command.intent in _HOME_EDITS and self.understands(command)):
            return super().handle(command)
        if not (words := _item_in(command)):
            return None
        edit = partial(_HOME_EDITS[command.intent], reading.wanted(words, command.language))
        # The user's own sentence for the shopping list, such as "we are out of {item}", need not name it.
        usual = DEFAULT_LIST if command.intent in self.room.models.own_intents else self._name_in(command)
        name = str(command.slots.get("name", usual))
        return self._keeper.edit(command, name, edit, may_start=command.intent == "HassShoppingListAddItem")

    def resolve(self, command: Command) -> Command:
        """A wording that no template has may come without its slots."""
        if command.intent in self.room.models.own_intents or command.intent in _HOME_EDITS:
            return command
        if _CONTACT.search(command.english):
            return Command(command.text, language=command.language, reason="it is about an address book")
        text, is_removal = command.english, command.intent in ("RemoveFromList", "ClearList")
        item, may_name_one = _item_in(command), command.intent not in ("ReadList", "CreateList", "RestoreList")
        if "item" not in command.slots and may_name_one and not self.room.models.matcher.exact(command.text):
            item = command.own_words(reading.items_named_in(text, is_removal))
        slots = {"item": item, "list": self._name_in(command)}
        is_whole_list = re.search(r"(?i)\blists?\b", text) and not re.search(r"(?i)\b(from|off|on|in|items?)\b", text)
        intent = command.intent
        if is_removal and _EVERYTHING.fullmatch(language(command.language).gloss(item)):
            intent, slots["item"] = "ClearList", ""
        elif is_removal and (item or is_whole_list):
            intent = "RemoveFromList" if item else "ClearList"
        return replace(command, intent=intent, slots={name: value for name, value in slots.items() if value})

    @staticmethod
    def _name_in(command: Command) -> str:
        if command.language != "en":
            return reading.own_list_name(
                str(command.slots.get("list", "")), command.english, language(command.language)
            )
        if "list" in command.slots:
            return reading.list_name(str(command.slots["list"]))
        return reading.list_named_in(command.text.replace(str(command.slots.get("item") or "\0"), ","))

    @handles("AddToList", _SLOTS)
    def add(self, command: Command) -> Response:
        if not (words := _item_in(command)):
            return Need("item", "What shall I add?")
        edit = partial(edits.add, reading.wanted(words, command.language))
        return self._keeper.edit(command, self._name_in(command), edit, may_start=True)

    @handles("RemoveFromList", _SLOTS)
    def remove(self, command: Command) -> Response:
        if not (words := _item_in(command)):
            return Need("item", "What shall I take off?")
        edit = partial(edits.remove, reading.wanted(words, command.language))
        return self._keeper.edit(command, self._name_in(command), edit)

    @handles("ReadList", _SLOTS)
    def read(self, command: Command) -> Response:
        said, words = self._name_in(command), _item_in(command)
        if words:
            return self._keeper.edit(command, said, partial(edits.look_for, reading.wanted(words, command.language)))
        if not said and re.search(r"(?i)\blists\b", command.english):
            return self._keeper.name_all(command)
        return self._keeper.edit(command, said, edits.read)

    @handles("ClearList", _SLOTS)
    def clear(self, command: Command) -> Response:
        means_delete = re.search(r"(?i)\b(delete|remove|rid of|trash|discard)\b", command.english) and not re.search(
            r"(?i)\b(everything|all|items|contents)\b", command.english
        )
        return self._keeper.edit(command, self._name_in(command), partial(edits.clear, deletes=bool(means_delete)))

    @handles("RestoreList", ("list",))
    def restore(self, command: Command) -> Response:
        return self._keeper.restore(command, self._name_in(command))

    @handles("CreateList", _SLOTS)
    def create(self, command: Command) -> Response:
        if not (said := self._name_in(command)):
            return Need("list", "What shall I call the list?")
        if command.slots.get("item"):
            return self.add(command)
        return self._keeper.edit(command, said, edits.create, may_start=True)

    def follow_up(self, last: Command, text: str) -> Command | None:
        if not (words := continuation(text)) or len(words.split()) > _MOST_FOLLOW_UP_WORDS:
            return None
        if last.intent == "ReadList" and (
            found := re.fullmatch(r"(?i)(?:on )?((?:my|the|our) .+ (?:list|one))", words)
        ):
            return Command(text, "ReadList", {"list": found[1]})
        intent = "AddToList" if last.intent == "CreateList" else last.intent
        if intent in _HOME_EDITS:
            intent = "AddToList" if _HOME_EDITS[intent] is edits.add else "RemoveFromList"
        takes_no_item = intent in ("ClearList", "RestoreList") or (intent == "ReadList" and "item" not in last.slots)
        if takes_no_item or _NO_FOLLOW_UP.search(words):
            return None
        matcher = self.room.models.matcher
        is_phrase = len(words.split()) > 2  # one or two words alone are too often a little like some request
        alone = (
            matcher.understand(words)[0] if is_phrase else matcher.exact(words) or matcher.rewordings.match(words, {})
        )
        if alone.intent not in (None, intent):  # "and lock the door"
            return None
        name = last.slots.get("name") or self._name_in(last) or self._keeper.last_name
        return Command(text, intent, {"item": words, **({"list": name} if name else {})}, free_text=words)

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
