"""What each request does to one list, and what is said about it."""

from collections.abc import Sequence

from wakeful.daemon.skills.lists import reading
from wakeful.daemon.skills.lists.list_file import Entry, ListFile
from wakeful.daemon.skills.lists.store import ListStore
from wakeful.daemon.wording import Listed, Wording, joined

_MOST_SPOKEN_ITEMS = 30


def title(name: str) -> str:
    """Only the usual list's name is ever translated."""
    said = reading.list_name(name) or name
    return Wording(said) if said == reading.DEFAULT_LIST else said


def spoken(items: Sequence[str]) -> Listed:
    rest = len(items) - _MOST_SPOKEN_ITEMS
    return Listed([*items[:_MOST_SPOKEN_ITEMS], Wording("{count} more", count=rest)] if rest > 1 else items)


def _about(name: str, *parts: tuple[str, Sequence[str]]) -> Wording:
    """Each pattern that has any items."""
    return joined([Wording(pattern, items=spoken(items), list=title(name)) for pattern, items in parts if items])


def add(store: ListStore, name: str, words: str, code: str = "en") -> str:
    content, is_new = store.read(name), name not in store.names()
    entries = content.entries()
    items = [words] if reading.same_entries(words, entries) else reading.split_items(words, code)
    added = [item for item in items if not reading.same_entries(item, entries)]
    for item in added:
        content.add(item)
    if added:
        store.write(name, content)
    return _about(
        name,
        ("I added {items} to your new {list} list." if is_new else "I added {items} to your {list} list.", added),
        ("Your {list} list already has {items}.", [item for item in items if item not in added]),
    )


def _meant(words: str, entries: list[Entry], code: str) -> dict[str, list[Entry]]:
    """The entries that each item of the request may mean."""
    if whole := reading.same_entries(words, entries) or reading.entry_by_place(words, entries):
        return {words: whole}
    return {
        item: reading.same_entries(item, entries) or reading.similar_entries(item, entries)
        for item in reading.split_items(words, code)
    }


def remove(store: ListStore, name: str, words: str, code: str = "en") -> str:
    content = store.read(name)
    meant = _meant(words, content.entries(), code)
    unclear = [some for item, some in meant.items() if len(some) > 1 and not reading.same_entries(item, some)]
    gone = [entry for some in meant.values() if some not in unclear for entry in some]
    if gone:
        content.remove(gone)
        store.write(name, content)
    return _about(
        name,
        ("I took {items} off your {list} list.", [*dict.fromkeys(entry.item for entry in gone)]),
        ("I didn't find {items} on your {list} list.", [item for item, some in meant.items() if not some]),
        ("Your {list} list has {items}. Say which to take off.", [entry.item for some in unclear for entry in some]),
    )


def look_for(store: ListStore, name: str, words: str, code: str = "en") -> str:
    meant = _meant(words, store.read(name).entries(), code)
    return _about(
        name,
        ("Your {list} list has {items}.", [entry.item for some in meant.values() for entry in some]),
        ("I didn't find {items} on your {list} list.", [item for item, some in meant.items() if not some]),
    )


def read(store: ListStore, name: str) -> str:
    items = store.read(name).items()
    return _about(name, ("Your {list} list has {items}.", items)) or Wording(
        "Your {list} list is empty.", list=title(name)
    )


def clear(store: ListStore, name: str) -> str:
    content = store.read(name)
    content.remove(content.entries())
    store.write(name, content)
    return Wording("I cleared your {list} list.", list=title(name))


def delete(store: ListStore, name: str) -> str:
    store.delete(name)
    return Wording("I deleted your {list} list.", list=title(name))


def create(store: ListStore, name: str) -> str:
    if name in store.names():
        return Wording("You already have a {list} list.", list=title(name))
    store.write(name, ListFile())
    return Wording("I started your {list} list.", list=title(name))
