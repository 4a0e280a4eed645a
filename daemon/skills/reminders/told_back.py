"""A stored task as Wakeful says it."""

import re

_YOUR_WORDS = {"my": "your", "myself": "yourself", "me": "you", "mine": "yours", "our": "your", "i": "you"}


def as_told_back(task: str | None, code: str) -> str:
    """The English "call my mum" becomes "call your mum". In another language "me" may be any word."""
    if code != "en":
        return task or ""
    told = re.sub(r"(?i)\bi(?: am|['’]m)\b", "you are", task or "")
    return re.sub(rf"(?i)\b({'|'.join(_YOUR_WORDS)})\b(?![.-]\w)", lambda word: _YOUR_WORDS[word[0].lower()], told)
