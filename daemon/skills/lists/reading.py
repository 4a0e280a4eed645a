"""Reads the name of a list and its items out of English."""

import re

from wakeful.daemon.skills.lists.edits import Wanted
from wakeful.daemon.skills.lists.list_file import one_line
from wakeful.daemon.skills.lists.matching import DEFAULT_LIST
from wakeful.models.languages.en.exact_numbers import ordinal, read_number, split_words
from wakeful.models.languages.interface import Language, language

_NO_NAME = (
    r"my|our|your|last|today'?s|the|an?|this|that|these|new|current|whole|entire|same|old|another|any|all|of|to|on|onto|in|into|from|off"
    r"|for|me|what|what's|which|is|it|and|please|saved|available|following|read|show|open|create|make|start|prepare"
    r"|clear|empty|delete|remove|erase|edit|update|check|add|out|back|lists?"
)
_SHOPPING = re.compile("(?:of )?(?:the )?shopping")
_BEFORE_LIST = re.compile(rf"(?i)((?:\b(?:to[ -]do|(?!(?:{_NO_NAME})\b)[\w'’-]+) ){{1,4}})list\b")
_AFTER_LIST = re.compile(r"(?i)\blist (?:called|named|titled|for(?! me\b| today| tomorrow| the following)|of) (.+)")
_BARE_SOURCE = re.compile(r"(?i) from (?:my |the )?(\w+)\W*$")  # "remove rice from groceries"
_ADDED = re.compile(r"(?i)\b(?:add|put|include|write|(?:we|i) need(?! to | you ))(?: down)? (.+)")
_REMOVED = re.compile(r"(?i)\b(?:remove|delete|erase|take|cross|tick|scratch|get rid of)(?: off| out)? (.+)")
_DESTINATION = re.compile(
    r"(?i)(?: added| down)?(?: (?:to|on|onto|in|into|from|off|off of|out of) .*\blist\b.*| off| from (?:my |the )?\w+)$"
)
_NO_ITEM = re.compile(
    r"(?i)(?:(?:an?|the|this|that|some|these|one|another|new|extra|following|more|my)\b ?)*"
    r"(?:items?|things?|something|stuff|entry|it|them)?|(?:.* )?lists?"
)
_ONE_THING = re.compile(
    r"(?i)\b(?:mac(?:aroni)? and cheese|salt and vinegar|cheese and onion|fish and chips|half and half|sweet and sour"
    r"|gin and tonic|oil and vinegar|black and white|please and thank|(?:\w+) and an? (?:half|quarter)|hundred and"
    r"|ben and jerry|head and shoulders|m and m)"
)
_TASK = re.compile(
    r"(?i)(?:book|buy|call|cancel|change|check|clean|collect|cook|do|email|empty|feed|file|find|finish|fix|get|go|make"
    r"|meet|mow|order|pack|pay|phone|pick|post|print|read|renew|return|ring|see|send|take|talk|text|tidy|visit|walk"
    r"|wash|water|write)\b \w"
)


def list_name(words: str) -> str:
    """The name alone: "My To-Do List" is "to do"."""
    name = " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", one_line(words).casefold())))
    name = re.sub(r"^(?:(?:to|on|from) (?=my|our|the))?(?:(?:call it|my|our|the|a|new) )*", "", f"{name} ").strip()
    name = re.sub(r"(?:^| )(?:list|one)(?: please)?$| please$", "", name).replace("todo", "to do")
    return "" if re.fullmatch(_NO_NAME, name) else name


def own_list_name(said: str, english: str, own: Language) -> str:
    """In another language. The shopping list is one list in all of them, and any other keeps the name that was said."""
    if _SHOPPING.fullmatch(list_name(own.gloss(said))) or (not said and "shopping" in english):
        return DEFAULT_LIST
    words = [
        token for token in own.glossed_tokens(said) if token.word not in ("the", "my", "our", "a", "new", "of", "list")
    ]
    name = said[words[0].start : words[-1].stop] if words else ""
    return list_name(own.gloss(name) if own.gloss(name).endswith(" list") else name)  # as in "Packliste"


def list_named_in(text: str) -> str:
    found = _BEFORE_LIST.findall(text) or _AFTER_LIST.findall(text) or _BARE_SOURCE.findall(text)
    return list_name(found[-1]) if found else ""


def item_words(words: str) -> str:
    """Empty for words such as "this item", which name nothing."""
    words = re.sub(r"(?i),? (?:please|for me|too|also|as well)$", "", one_line(words).strip(" .,!?"))
    return "" if _NO_ITEM.fullmatch(words) or not re.search(r"\w", words) else words


def items_named_in(text: str, is_removal: bool) -> str:
    found = (_REMOVED if is_removal else _ADDED).search(text.strip(" .!?"))
    return item_words(_DESTINATION.sub("", f" {found[1]}")) if found else ""


def _own_items(words: str, own: Language) -> list[str]:
    """Each without its article, so that "du lait" and "le lait" are the same."""
    items = []
    for item in own.joint.split(words)[::2]:
        first = next((one for one in own.glossed_tokens(item) if one.word not in ("the", "some", "of", "still")), None)
        items += [item[first.start :].strip(" ,")] if first else []
    return items


def split_items(words: str, code: str = "en") -> list[str]:
    """Lemons and olive oil are two items. "Mac and cheese" and "call Mum and Dad" are one."""
    if code != "en":
        return _own_items(words, language(code))
    kept = [found.span() for found in _ONE_THING.finditer(words)]
    items, start = [], 0
    for joint in re.finditer(r"(?i),? and (?:also )?|, ", words):
        is_one_task = _TASK.match(words, start) and not _TASK.match(words, joint.end())
        if not (is_one_task or any(first <= joint.start() < last for first, last in kept)):
            items.append(words[start : joint.start()])
            start = joint.end()
    bare = (re.sub(r"(?i)^(?:some more|some|more) ", "", item).strip(" ,") for item in [*items, words[start:]])
    return [item for item in bare if item]


def _place(item: str) -> int | None:
    """The index for "the last item", "the second one" and "item four"."""
    words = [word for word in split_words(item) if word != "the"]
    number = None
    if len(words) == 2 and words[1] in ("item", "one", "thing", "entry"):
        if words[0] == "last":
            return -1
        number = ordinal(words[0])
    elif words[:1] in (["item"], ["number"]) and (found := read_number(words, 1)) and found[1] == len(words):
        number = int(found[0])
    return number - 1 if number else None


def wanted(words: str, code: str) -> Wanted:
    return Wanted(tuple(split_items(words, code)), words, _place(words))
