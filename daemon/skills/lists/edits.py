"""What each request does to one list, and what is said about it. It takes values, and reads no request."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wakeful.daemon.skills.lists.matching import DEFAULT_LIST, is_identical, is_part_of, is_same
from wakeful.daemon.skills.lists.named_list import Entry, NamedList, Revision
from wakeful.daemon.wording import Listed, Wording, joined
from wakeful.errors import WakefulError

_MOST_SPOKEN_ITEMS = 30


@dataclass(frozen=True)
class Wanted:
    """The items that a request names."""

    items: tuple[str, ...]
    whole: str = ""  # the words before they were split, since a list may have "pork and beans" as one item
    place: int | None = None  # an index, for "the second item" or "the last one"


@dataclass(frozen=True)
class Result:
    reply: str = ""
    fault: str | None = None
    question: str = ""  # to be answered with yes or no
    on_yes: "Edit | None" = None


Edit = Callable[[NamedList], Result]


def title(name: str) -> str:
    """A list's name for a reply. Only the usual list's name is ever translated."""
    return Wording(name) if name == DEFAULT_LIST else name


def spoken(items: Sequence[str]) -> Listed:
    rest = len(items) - _MOST_SPOKEN_ITEMS
    return Listed([*items[:_MOST_SPOKEN_ITEMS], Wording("{count} more", count=rest)] if rest > 1 else items)


def _about(target: NamedList, *parts: tuple[str, Sequence[str]]) -> Wording:
    """A reply of each pattern that has any items."""
    name = title(target.name)
    return joined([Wording(pattern, items=spoken(items), list=name) for pattern, items in parts if items])


def _texts(entries: Sequence[Entry]) -> list[str]:
    return [*dict.fromkeys(item.text for _, item in entries)]


def _entries_like(text: str, target: NamedList, *tests: Callable[[str, str], bool]) -> list[Entry]:
    """The entries that match the text, by the first test that any passes."""
    passing = ([entry for entry in target.entries() if fits(text, entry[1].text)] for fits in tests)
    return next(filter(None, passing), [])


def _same(text: str, target: NamedList) -> list[Entry]:
    return _entries_like(text, target, is_identical, is_same)


def _meant(wanted: Wanted, target: NamedList) -> dict[str, list[Entry]]:
    """The entries that each wanted item is for certain."""
    if wanted.whole and (whole := _same(wanted.whole, target)):
        return {wanted.whole: whole}
    if wanted.place is not None and -len(target.entries()) <= wanted.place < len(target.entries()):
        return {wanted.whole: [target.entries()[wanted.place]]}
    return {text: _same(text, target) for text in wanted.items}


def add(wanted: Wanted, target: NamedList) -> Result:
    meant = _meant(Wanted(wanted.items, wanted.whole), target)
    lacking = [text for text, entries in meant.items() if not entries]
    new = [text for at, text in enumerate(lacking) if not any(is_identical(text, one) for one in lacking[:at])]
    added: list[str] = []
    fault = None
    for text in new:
        try:
            target.add(text)
        except WakefulError as error:
            if not added:
                raise
            fault = str(error)
            break
        added.append(text)
    pattern = "I added {items} to your new {list} list." if target.is_new else "I added {items} to your {list} list."
    reply = _about(
        target,
        (pattern, added),
        ("Your {list} list already has {items}.", _texts([entry for some in meant.values() for entry in some])),
        ("Something went wrong, so {items} may be missing.", new[len(added) :]),
    )
    return Result(reply, fault)


def remove(wanted: Wanted, target: NamedList, is_done: bool = False) -> Result:
    """An item that only has the wanted words in it, as "peanut butter" has "butter", goes only after a yes."""
    meant = _meant(wanted, target)
    gone = [entry for some in meant.values() for entry in some]
    like = {
        text: _texts([entry for entry in _entries_like(text, target, is_part_of) if entry not in gone])
        for text, entries in meant.items()
        if not entries
    }
    target.remove(gone, is_done)
    reply = _about(
        target,
        ("I took {items} off your {list} list.", _texts(gone)),
        ("I didn't find {items} on your {list} list.", [text for text, some in like.items() if not some]),
        (
            "Your {list} list has {items}. Say which to take off.",
            [one for some in like.values() if some[1:] for one in some],
        ),
    )
    offered = Wanted(tuple(dict.fromkeys(some[0] for some in like.values() if len(some) == 1)))
    question = _about(target, ("Shall I take {items} off your {list} list?", offered.items))
    return Result(reply, question=question, on_yes=lambda again: remove(offered, again, is_done))


def rename(old: str, new: str, target: NamedList) -> Result:
    """Replaces one item with another. `old` is an item to the letter. If it has gone, the new one is still wanted."""
    if not (entry := next((one for one in target.entries() if one[1].text == old), None)):
        return add(Wanted((new,)), target)
    if new != old and new in target.items():
        target.remove([entry])
    elif new != old:
        target.rename(entry, new)
    return Result(_about(target, ("Your {list} list has {items}.", [new])))


def look_for(wanted: Wanted, target: NamedList) -> Result:
    found = {text: some or _entries_like(text, target, is_part_of) for text, some in _meant(wanted, target).items()}
    return Result(
        _about(
            target,
            ("Your {list} list has {items}.", _texts([entry for some in found.values() for entry in some])),
            ("I didn't find {items} on your {list} list.", [text for text, some in found.items() if not some]),
        )
    )


def read(target: NamedList) -> Result:
    reply = _about(target, ("Your {list} list has {items}.", target.items()))
    return Result(reply or Wording("Your {list} list is empty.", list=title(target.name)))


def _clear(counted: Sequence[str], target: NamedList) -> Result:
    """An item that somebody added while the question was open stays."""
    target.keep_copy()
    target.remove([entry for entry in target.entries() if entry[1].text in counted])
    return Result(Wording("I cleared your {list} list.", list=title(target.name)))


def _delete(target: NamedList) -> Result:
    target.keep_copy()
    target.delete()
    return Result(Wording("I deleted your {list} list, and kept a copy.", list=title(target.name)))


def clear(target: NamedList, deletes: bool = False) -> Result:
    """Asks first, and then clears or deletes a list. A list of Home Assistant's is only cleared."""
    items, name = target.items(), title(target.name)
    amount = Wording("one item" if len(items) == 1 else "{count} items", count=len(items))
    if deletes and target.can_be_deleted:
        pattern = "Delete your {list} list, with {items}?" if items else "Delete your {list} list?"
        return Result(question=Wording(pattern, list=name, items=amount), on_yes=_delete)
    if not items:
        return read(target)
    question = Wording("Clear your {list} list, with {items}?", list=name, items=amount)
    return Result(question=question, on_yes=lambda again: _clear(items, again))


def restore(target: NamedList) -> Result:
    """A deleted list comes back as it was. A list that exists gets the items back that it lacks."""
    if not (copy := target.last_copy()):
        return Result(Wording("I have no copy of your {list} list.", list=title(target.name)))
    if not target.is_new:
        return add(Wanted(tuple(copy.items())), target) if copy.items() else read(target)
    target.put_back(copy)
    return Result(Wording("I brought back your {list} list.", list=title(target.name)))


def revert(revision: Revision, target: NamedList) -> Result:
    """Files that nobody has touched since come back whole, with their order and notes. Else only the items do."""
    if revision.is_all_in_files and all(file.stored() == after for file, (_, after) in revision.files.items()):
        for file, (before, _) in revision.files.items():
            file.store(before)
    else:
        lacking = [text for text in revision.removed if not _entries_like(text, target, is_identical)]
        target.remove([entry for text in revision.added for entry in _entries_like(text, target, is_identical)[-1:]])
        for text in lacking:
            target.add(text)
    reply = _about(
        target,
        ("I took {items} off your {list} list.", revision.added),
        ("I put {items} back on your {list} list.", revision.removed),
    )
    return Result(reply or "Undone.")


def create(target: NamedList) -> Result:
    if not target.is_new:
        return Result(Wording("You already have a {list} list.", list=title(target.name)))
    target.create()
    return Result(Wording("I started your {list} list.", list=title(target.name)))
