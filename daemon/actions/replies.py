"""An action's `say`, filled in, with its pattern and its values still apart."""

import re
from collections.abc import Mapping

from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.wording import Prose, Versions, Wording
from wakeful.models.voice.markup import without_markup

MAX_REPLY_CHARACTERS = 1000
RESULT_NAMES = ("output", "response")
_PROSE_WORDS = 4  # a shorter result inside a sentence is a value, such as a name
_MARK = "\0"


def _tidy(text: str, filler: Filler) -> str:
    text = filler.without_secrets(text).strip()
    if "\n" in text:  # headings and lists can be told only while the lines are apart
        text = without_markup(text[: 10 * MAX_REPLY_CHARACTERS])
    return " ".join(filler.without_secrets(text).split())[:MAX_REPLY_CHARACTERS]


def _wording(say: str, filler: Filler) -> Wording:
    filled: list[tuple[str, str]] = []

    def mark(name: str, text: str) -> str:
        filled.append((name, _tidy(text, filler)))
        return _MARK if filled[-1][1] else ""

    pieces = re.split(f"([{_MARK}{{}}])", " ".join(filler.text(say.replace(_MARK, ""), mark).split()))
    is_bare, said = not any(map(str.isalpha, "".join(pieces))), (one for one in filled if one[1])
    values: dict[str, str] = {}
    for at in range(1, len(pieces), 2):
        name, text = next(said) if pieces[at] == _MARK else ("", pieces[at])  # a plain brace is a value too
        is_prose = name.partition(".")[0] in RESULT_NAMES and (is_bare or len(text.split()) >= _PROSE_WORDS)
        values[f"value{at // 2}"], pieces[at] = Prose(text) if is_prose else text, f"{{value{at // 2}}}"
    return Wording("".join(pieces), **values)


def action_reply(say: str | Mapping[str, str] | None, filler: Filler) -> str | None:
    """The reply that an action's `say` gives, or None if it is empty. A `say` that names no language is English."""
    if not isinstance(say, Mapping):
        wording = _wording("Done." if say is None else say, filler)
        return (wording if len(wording) <= MAX_REPLY_CHARACTERS else Prose(_tidy(wording, filler))) or None
    versions = {language: action_reply(one, filler) or "" for language, one in say.items()}
    text = versions.get("en") or next(filter(None, versions.values()), None)
    return Versions(text, versions) if text else None
