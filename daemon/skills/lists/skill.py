import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from wakeful.config import FilePath
from wakeful.daemon.moves import Answer, Ask, Confirm, Need, Outcome, Response
from wakeful.daemon.skills.follow_ups import continuation
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.lists import edits, reading
from wakeful.daemon.skills.lists.store import EDITING, FolderStore, ListStore, MemoryStore, default_folder
from wakeful.daemon.wording import Wording
from wakeful.errors import InputError
from wakeful.models.languages.interface import language
from wakeful.yaml_file import Section

_MOST_NAME_CHARACTERS = 60
_REMEMBER_S = 300  # for this long, "the list" is the one last named
_MOST_FOLLOW_UP_WORDS = 8
_SLOTS = ("item", "list")
_CONTACT = re.compile(r"(?i)(?:\be-?mail\b|@|\bdot com\b).*\bcontacts?\b")
_EVERYTHING = re.compile(r"(?i)everything|(?:it )?all(?: (?:of )?(?:the|my))?(?: items| things)?")
_NO_FOLLOW_UP = re.compile(
    r"(?i)\b(?:i|you|we|he|she|it|they|that|this|is|are|was|what|who|how|when|where|why|not|don't|no|yes|thanks|then"
    r"|now|so|me|turn|switch|set|play|stop|tomorrow|today|list)\b"
)

Edit = Callable[[ListStore, str], str | Confirm]


def _item_in(command: Command) -> str:
    return (
        reading.item_words(str(command.slots.get("item", "")))
        if reading.item_words(command.english_slot("item"))
        else ""
    )


class ListsSkill(Skill):
    continues = ("HassListAddItem",)

    class Settings(Section):
        folder: FilePath | None = None

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)
        self._files = FolderStore(self.settings.folder or default_folder())
        self._store: ListStore = self._files if room.folder else MemoryStore()
        self._last_name, self._named_at_s = "", 0.0

    @contextmanager
    def _opened(self) -> Iterator[ListStore]:
        config = self.room.config
        try:
            with EDITING:
                if not (config.home_assistant and self.room.folder):
                    yield self._store
                    return
                from wakeful.daemon.skills.lists.home_lists import with_home_lists

                with with_home_lists(config, self._store) as store:
                    yield store
        except OSError as error:
            fix = "Check that folder and the disk, or set `skills.lists.folder`."
            raise InputError(f"Cannot use the lists in {self._files.folder}: {error.strerror}. {fix}") from None

    def _usual_list(self, names: list[str], may_create: bool) -> str:
        """The list that is meant where none is named. Empty if that is not clear."""
        if self._last_name in names and self.room.clock.now_s() - self._named_at_s < _REMEMBER_S:
            return self._last_name
        if len(names) == 1:
            return names[0]
        return reading.DEFAULT_LIST if may_create and not names else ""

    def _which_list(self, command: Command, names: list[str], edit: Edit) -> Ask:
        def on_answer(answer: Answer) -> Response:
            said = filter(None, (answer.text, answer.as_heard))
            name = next(filter(None, (reading.find_list(reading.list_name(one), names) for one in said)), None)
            return self._on_list(command, name, edit, asks_home=False) if name else None

        return Ask(
            Wording("Your lists are {lists}. Which one?", lists=edits.spoken([*map(edits.title, names)])), on_answer
        )

    def _on_list(self, command: Command, said: str, edit: Edit, asks_home: bool = True) -> Response:
        """The list is chosen on the work's own thread, since only the disk knows which lists there are."""
        may_create = command.intent in ("AddToList", "CreateList")

        def work() -> Outcome:
            with self._opened() as store:
                names = store.names()
                name = (
                    reading.find_list(reading.list_name(said), names) or said
                    if said
                    else self._usual_list(names, may_create)
                )
                if not name and names:
                    return Outcome(None, then=self._which_list(command, names, edit))
                if not name:
                    return Outcome("You have no lists yet.")
                if name not in names and not may_create:
                    return Outcome(Wording("You have no {list} list.", list=name))
                self._last_name, self._named_at_s = name, self.room.clock.now_s()
                done = edit(store, name)
            return Outcome(done) if isinstance(done, str) else Outcome(None, then=done)

        if len(said) > _MOST_NAME_CHARACTERS:
            return "That name is too long for a list."
        return self._handover.compute(command, work, is_slow=True, asks_home=asks_home)

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def resolve(self, command: Command) -> Command:
        """A wording that no template has may come without its slots."""
        if command.intent in self.room.models.own_intents:
            return command
        if _CONTACT.search(command.english):
            return Command(command.text, language=command.language, reason="it is about an address book")
        text, is_removal = command.english, command.intent in ("RemoveFromList", "ClearList")
        item, may_name_one = _item_in(command), command.intent not in ("ReadList", "CreateList")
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
        return self._on_list(
            command, self._name_in(command), lambda store, name: edits.add(store, name, words, command.language)
        )

    @handles("RemoveFromList", _SLOTS)
    def remove(self, command: Command) -> Response:
        if not (words := _item_in(command)):
            return Need("item", "What shall I take off?")
        return self._on_list(
            command, self._name_in(command), lambda store, name: edits.remove(store, name, words, command.language)
        )

    def _all_lists(self) -> Outcome:
        with self._opened() as store:
            titles = [*map(edits.title, store.names())]
        if len(titles) == 1:
            return Outcome(Wording("You only have your {list} list.", list=titles[0]))
        return Outcome(
            Wording("Your lists are {lists}.", lists=edits.spoken(titles)) if titles else "You have no lists yet."
        )

    @handles("ReadList", _SLOTS)
    def read(self, command: Command) -> Response:
        said, words = self._name_in(command), _item_in(command)
        if words:
            return self._on_list(
                command, said, lambda store, name: edits.look_for(store, name, words, command.language)
            )
        if not said and re.search(r"(?i)\blists\b", command.english):
            return self._handover.compute(command, self._all_lists, is_slow=True)
        return self._on_list(command, said, edits.read)

    @handles("ClearList", _SLOTS)
    def clear(self, command: Command) -> Response:
        means_delete = re.search(r"(?i)\b(delete|remove|rid of|trash|discard)\b", command.english) and not re.search(
            r"(?i)\b(everything|all|items|contents)\b", command.english
        )

        def ask(store: ListStore, name: str) -> str | Confirm:
            count, title, deletes = (
                len(store.read(name).items()),
                edits.title(name),
                means_delete and store.can_delete(name),
            )
            if not (count or deletes):
                return Wording("Your {list} list is empty.", list=title)
            items = Wording("one item" if count == 1 else "{count} items", count=count)
            pattern = "Delete your {list} list, with {items}?" if deletes else "Clear your {list} list, with {items}?"
            edit = edits.delete if deletes else edits.clear
            prompt = Wording(pattern if count else "Delete your {list} list?", list=title, items=items)
            return Confirm(prompt, lambda: self._on_list(command, name, edit, asks_home=False))

        return self._on_list(command, self._name_in(command), ask)

    @handles("CreateList", _SLOTS)
    def create(self, command: Command) -> Response:
        if not (said := self._name_in(command)):
            return Need("list", "What shall I call the list?")
        return self.add(command) if command.slots.get("item") else self._on_list(command, said, edits.create)

    def follow_up(self, last: Command, text: str) -> Command | None:
        if not (words := continuation(text)) or len(words.split()) > _MOST_FOLLOW_UP_WORDS:
            return None
        if last.intent == "ReadList" and (
            found := re.fullmatch(r"(?i)(?:on )?((?:my|the|our) .+ (?:list|one))", words)
        ):
            return Command(text, "ReadList", {"list": found[1]})
        intent = "AddToList" if last.intent in ("HassListAddItem", "CreateList") else last.intent
        if intent == "ClearList" or (intent == "ReadList" and "item" not in last.slots) or _NO_FOLLOW_UP.search(words):
            return None
        matcher = self.room.models.matcher
        is_phrase = len(words.split()) > 2  # one or two words alone are too often a little like some request
        alone = (
            matcher.understand(words)[0] if is_phrase else matcher.exact(words) or matcher.rewordings.match(words, {})
        )
        if alone.intent not in (None, intent):  # "and lock the door"
            return None
        name = last.slots.get("name") or self._name_in(last) or edits.title(self._last_name)
        return Command(text, intent, {"item": words, **({"list": name} if name else {})}, free_text=words)

    def show(self) -> Iterator[dict[str, Any]]:
        for name in self._files.names():
            items, file, title = self._files.read(name).items(), str(self._files.path(name)), edits.title(name)
            yield {"text": f"{title}: {', '.join(items) or '(empty)'}", "list": title, "items": items, "file": file}
