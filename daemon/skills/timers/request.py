"""Reads a request about timers: the length that it gives, the timer that it names, and how it edits one."""

import re
from dataclasses import dataclass

from wakeful.models.languages.en.temporal.durations import take_durations
from wakeful.models.languages.en.temporal.words import Words

_LEAD_IN = r"(?:(?:no|actually|wait|sorry|oh|okay|ok|and|please|can you|could you|just)(?: ,)? )*"
_TIMER = r"(?:it|that|(?:the |my )?(?:[\w#']+ ){0,3}timer)"
_AMOUNT = r"(?:another |an extra )?(?:[# ]*#|(?P<bare>\d{1,3})(?: more)?)"
_MORE = r"(?:another |an extra )?(?:[# ]*#|(?P<bare>\d{1,3}))"
_EDITS = (
    ("ExtendTimer", rf"(?:add|put) {_AMOUNT}(?: more)?(?: (?:on|to|on to|onto)(?: {_TIMER})?)?"),
    (
        "ExtendTimer",
        rf"(?:give {_TIMER}|(?:extend|increase|lengthen) {_TIMER}(?: by| for)?) {_AMOUNT}(?: more| longer)?",
    ),
    ("ExtendTimer", rf"(?:make {_TIMER} )?{_MORE} (?:longer|more)(?: on {_TIMER})?"),
    ("ShortenTimer", rf"(?:take|knock|cut|remove|subtract) {_AMOUNT} (?:off|off of|from|away from)(?: {_TIMER})?"),
    ("ShortenTimer", rf"(?:take off|knock off|subtract) {_AMOUNT}(?: from {_TIMER})?"),
    ("ShortenTimer", rf"(?:shorten|reduce|decrease|cut) {_TIMER} by {_AMOUNT}"),
    ("ShortenTimer", rf"(?:make {_TIMER} )?{_MORE} (?:shorter|less)"),
    ("ChangeTimer", rf"(?:(?:change|reset|switch|update) {_TIMER} to|set (?:it|that) (?:to|for)) {_AMOUNT}"),
    ("ChangeTimer", rf"(?:make {_TIMER}|i meant?|no ,|actually(?: ,)?) {_AMOUNT}"),
)
_NAMES = (
    r"\b(?:called|named|labell?ed|(?:call|name) it) (.+)",
    r"\b(?:my|the|an?) (?:[# ]+ )?((?:[a-z][\w']* ){1,2})(?:#[# ]*)?timer\b",
    r"\bfor (?:the|my) (?!timer)((?:[a-z][\w']* ?){1,2}?)(?= for | ,| please|$)",
)
_NO_NAME = r"\b(new|another|second|2th|1th|last|next|current|running|quick|other|same|countdown|of|the|my|on|to|a|an)\b"


@dataclass(frozen=True)
class TimerRequest:
    length_s: float = 0  # of the new timer, or of the edit
    bare_number: int = 0  # "make it ten", where the unit is the timer's own
    of_length_s: float = 0  # as in "the ten minute timer"
    name: str | None = None
    count: int = 1  # "set two timers"
    edit: str | None = None  # its intent, if the words are an edit and nothing else


def _name(words: Words) -> str | None:
    for pattern in _NAMES:
        found = re.search(pattern, re.sub(r"(?: ,)? (?:please|for me)$", "", words.left))
        if found and re.sub(_NO_NAME, "", found[1]).strip("# "):
            kept = [word for word in re.finditer(r"[^ #,]+", found[1]) if not re.fullmatch(_NO_NAME, word[0])]
            if kept:
                start, stop = words.span(found.start(1) + kept[0].start(), found.start(1) + kept[-1].end())
                return words.sentence[start:stop]
    return None


def read_request(text: str) -> TimerRequest:
    words = Words(text)
    lengths = take_durations(words)
    naming = [
        one
        for one in lengths
        if re.search(r"\b(the|my) (timer for )?$", words.text[: one.start])
        and (len(lengths) > 1 or "timer" in words.text[one.stop :])
    ]
    giving = [one for one in lengths if one not in naming]
    matches = (
        (intent, re.fullmatch(rf"{_LEAD_IN}{one}(?:(?: ,)? (?:please|instead))*", words.left)) for intent, one in _EDITS
    )
    edit, found = next((one for one in matches if one[1]), (None, None))
    if not edit and len(giving) == 1 and re.fullmatch(rf"{_LEAD_IN}[# ]+( please)?", words.left):
        edit = "ExtendTimer" if re.search("more|extra|another", words.text) else None
    bare = found["bare"] if found else None
    last_number = re.search(r"\b(?:for|to|by) (\d{1,3})$", words.left)
    count = re.search(r"\b([2-9]) timers\b", words.left)
    return TimerRequest(
        giving[-1].value if giving else 0,
        int(bare or (last_number[1] if last_number else 0)),
        naming[0].value if naming else 0,
        _name(words),
        int(count[1]) if count else 1,
        edit,
    )
