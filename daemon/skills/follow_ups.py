"""Reads the short forms in which people continue a request: "and eggs", "what about tomorrow?", "butter too"."""

import re

_OPENING = re.compile(r"(?i)^(?:(?:oh|ok|okay)\b\W*)?(?:(?:and|also|(?:what|how) about)\b\W*)+")
_ENDING = re.compile(r"(?i)\W+(?:too|as well|also|instead)$")


def continuation(text: str) -> str | None:
    """The words that are new. None unless the text is marked as going on from the last request."""
    bare = re.sub(r"(?i)\W+(?:please|then)$", "", text.strip(" .!?"))
    rest = _ENDING.sub("", _OPENING.sub("", bare))
    return rest if rest and rest != bare else None
