"""The check that a speech model knows a language."""

from collections.abc import Sequence

from wakeful.errors import InputError


def check_language(code: str, known: Sequence[str]) -> None:
    if code not in known:
        raise InputError(f"The speech model does not know the language {code!r}. Use one of: {' '.join(known)}")
