"""Finds the list that a request is about, among the files and in Home Assistant, and has an edit done to it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wakeful.daemon.moves import Answer, Ask, Confirm, Outcome, Response
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext
from wakeful.daemon.skills.journal import Request
from wakeful.daemon.skills.lists import edits
from wakeful.daemon.skills.lists.file_lists import FileStore
from wakeful.daemon.skills.lists.matching import DEFAULT_LIST, lists_called, nearest_list, plain_name, shorter_list
from wakeful.daemon.skills.lists.named_list import NamedList, Revision, lists_in
from wakeful.daemon.skills.lists.store import ListStore
from wakeful.daemon.wording import Wording, joined
from wakeful.errors import WakefulError

if TYPE_CHECKING:
    from wakeful.daemon.skills.lists.home_lists import HomeStore

_MOST_NAME_CHARACTERS = 60
_MOST_KNOWN_ITEMS = 200  # every request is searched for each of them
_REMEMBER_S = 300  # for this long, "the list" is the one last named
_EDITING = threading.Lock()  # held from reading a list to writing it, since each request has a thread of its own

Lists = dict[str, NamedList]


def _called(said: str, lists: Lists) -> list[str]:
    return lists_called(said, {name: one.aliases for name, one in lists.items()})


class ListKeeper:
    """Finds and edits the lists for one room.

    A command only names the work in its events, and is passed on if it is the user's own.
    """

    def __init__(
        self, room: RoomContext, files: FileStore, name_in_answer: Callable[[Answer], str], uses_home: bool
    ) -> None:
        self._room, self._files, self._name_in_answer = room, files, name_in_answer
        self._handover = Handover(room)
        self.uses_home = uses_home
        self._known: dict[str, list[str]] = {}  # each list's items. It is replaced and never changed, for other threads
        self.last_name, self._named_at_s = "", 0.0
        self._request = Request()  # the one whose edit holds the lock

    def known_names(self) -> tuple[list[str], list[str]]:
        """The names of the lists and of their items, as they were when last read."""
        known = self._known
        items = [*known.get(self.last_name, ()), *(item for some in known.values() for item in some)]
        return [*known], [*dict.fromkeys(items)][:_MOST_KNOWN_ITEMS]

    def _note(self, stores: list[ListStore]) -> None:
        """Remembers the lists' names and items. Of Home Assistant's lists, only the one last used is read again."""
        known = {}
        with suppress(WakefulError):
            for name, one in lists_in(stores, self._files).items():
                known[name] = self._known.get(name, [])
                with suppress(WakefulError):
                    known[name] = one.items() if one.can_be_deleted or name == self.last_name else known[name]
        self._known = known

    def note_files(self) -> None:
        """Remembers the names and items of the lists in files. It blocks."""
        with _EDITING:
            self._note([self._files])

    @contextmanager
    def _stores(self) -> Iterator[tuple[list[ListStore], "HomeStore | None"]]:
        if not self.uses_home:
            yield [self._files], None
            return
        from wakeful.daemon.skills.lists.home_lists import home_store

        with home_store(self._room.config) as home:
            yield [home, self._files], home

    @contextmanager
    def opened(self) -> Iterator[Lists]:
        """Opens the lists for reading. It blocks."""
        with self._stores() as (stores, _):
            yield lists_in(stores, self._files)

    def _with_lists(self, command: Command, use: Callable[[Lists], Outcome], is_answer: bool = False) -> Response:
        """The work has a thread of its own, since only the disk and Home Assistant know which lists there are."""
        language, request = self._room.language, self._room.journal.latest

        def work(may_pass_on: bool = not is_answer) -> Outcome:
            with self._stores() as (stores, home):
                if home and may_pass_on and command.text and home.has_users_sentence(command.text, language):
                    return self._handover.run(command, lambda: work(may_pass_on=False)).perform_now()
                with _EDITING:
                    self._request = request
                    outcome = use(lists_in(stores, self._files))
                    self._note(stores)
                    return outcome

        if self.uses_home:  # even a stream must not touch Home Assistant unless it is told to act
            return self._handover.run(command, work, asks_home=False)
        return self._handover.compute(command, work, is_slow=True, asks_home=False)

    def _unnamed(self, lists: Lists) -> list[str]:
        """The lists that may be meant where none is named."""
        is_recent = self.last_name in lists and self._room.clock.now_s() - self._named_at_s < _REMEMBER_S
        return [self.last_name] if is_recent else [*lists]

    def _which(self, command: Command, lists: Lists, edit: edits.Edit) -> Ask:
        def on_answer(answer: Answer) -> Response:
            names = _called(self._name_in_answer(answer), lists)
            return self._after_answer(command, names[0], edit) if len(names) == 1 else None

        titles = edits.spoken([*map(edits.title, lists)])
        return Ask(Wording("Your lists are {lists}. Which one?", lists=titles), on_answer)

    def _missing(self, command: Command, said: str, lists: Lists, edit: edits.Edit) -> Outcome:
        reply = Wording("You have no {list} list.", list=said)
        if not (near := nearest_list(said, [*lists])):
            return Outcome(reply)
        question = Wording("Do you mean your {list} list?", list=edits.title(near))
        return Outcome(reply, then=Confirm(question, lambda: self._after_answer(command, near, edit)))

    def _apply(self, command: Command, target: NamedList, edit: edits.Edit) -> Outcome:
        self.last_name, self._named_at_s = target.name, self._room.clock.now_s()
        result = edit(target)
        if target.revision:
            self._request.add_undo("lists", partial(self._revert, target.name, target.revision))
        if target.faults:
            gap = Wording(
                "I couldn't open part of your {list} list, so I used the rest.", list=edits.title(target.name)
            )
            reply = joined([*filter(None, [result.reply]), gap])
            result = replace(result, reply=reply, fault=result.fault or str(target.faults[0]))
        if not (result.question and (on_yes := result.on_yes)):
            return Outcome(result.reply, result.fault)
        confirm = Confirm(result.question, lambda: self._after_answer(command, target.name, on_yes))
        return Outcome(result.reply or None, result.fault, then=confirm)

    def _revert(self, name: str, revision: Revision) -> Response:
        def use(lists: Lists) -> Outcome:
            return Outcome(edits.revert(revision, lists.get(name) or NamedList(name, [], self._files)).reply)

        return self._with_lists(Command("", "Undo"), use, is_answer=True)

    def _after_answer(self, command: Command, name: str, edit: edits.Edit) -> Response:
        def use(lists: Lists) -> Outcome:
            return self._apply(command, lists[name], edit) if name in lists else self._missing(command, name, {}, edit)

        return self._with_lists(command, use, is_answer=True)

    def edit(self, command: Command, said: str, edit: edits.Edit, may_start: bool = False) -> Response:
        """Applies an edit to a list.

        `said` is the list's name, or empty. With `may_start`, the edit may get a list that does not exist yet.
        """
        starts_anyway = command.intent == "CreateList"

        def use(lists: Lists) -> Outcome:
            names = _called(said, lists) if said else self._unnamed(lists)
            if len(names) > 1:
                return Outcome(None, then=self._which(command, {name: lists[name] for name in names}, edit))
            if names:
                return self._apply(command, lists[names[0]], edit)
            if may_start and (starts_anyway or not shorter_list(said, [*lists])):
                return self._apply(command, NamedList(plain_name(said) or DEFAULT_LIST, [], self._files), edit)
            return self._missing(command, said, lists, edit) if said else Outcome("You have no lists yet.")

        if len(said) > _MOST_NAME_CHARACTERS:
            return "That name is too long for a list."
        return self._with_lists(command, use)

    def restore(self, command: Command, said: str) -> Response:
        """Brings back a cleared or deleted list, which with no name is the last one."""

        def use(lists: Lists) -> Outcome:
            kept = {name: one for copy in self._files.copies() for name, one in lists_in([copy], copy).items()}
            names = _called(said, lists | kept) if said else [*kept]
            name = names[0] if names else plain_name(said) or DEFAULT_LIST
            return self._apply(command, lists.get(name) or NamedList(name, [], self._files), edits.restore)

        return self._with_lists(command, use)

    def name_all(self, command: Command) -> Response:
        def use(lists: Lists) -> Outcome:
            titles = [*map(edits.title, lists)]
            if len(titles) == 1:
                return Outcome(Wording("You only have your {list} list.", list=titles[0]))
            return Outcome(
                Wording("Your lists are {lists}.", lists=edits.spoken(titles)) if titles else "You have no lists yet."
            )

        return self._with_lists(command, use)
