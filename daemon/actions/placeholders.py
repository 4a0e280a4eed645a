"""Fills `{name}` in an action. One pass is made, so what is filled in is never read as a placeholder."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from wakeful.errors import ActionError

_PLACEHOLDER = re.compile(r"\{\{(?P<escaped>[^{}]*)\}\}|\{(?P<name>(?:env|file):[^{}]+|[^\W\d][\w.-]*)\}")
_HIDDEN = "(secret)"


def is_secret(name: str) -> bool:
    return name.startswith(("env:", "file:"))


def variable_for(name: str) -> str:
    """The environment variable in which a program finds that placeholder's text."""
    return "WAKEFUL_" + re.sub(r"[^A-Z0-9]", "_", name.upper())


def names_in(template: Any) -> list[str]:
    """The placeholders of a text, or of all the texts in a list or mapping."""
    if isinstance(template, str):
        return [found["name"] for found in _PLACEHOLDER.finditer(template) if found["name"]]
    parts = template.values() if isinstance(template, dict) else template if isinstance(template, list) else ()
    return [name for part in parts for name in names_in(part)]


class Filler:
    def __init__(self, values: Mapping[str, Any], folder: Path) -> None:
        self.values, self._folder = dict(values), folder
        self._secrets: set[str] = set()

    def _secret(self, name: str) -> str:
        source, _, key = name.partition(":")
        try:
            secret = (
                os.environ[key] if source == "env" else (self._folder / Path(key).expanduser()).read_text("utf-8-sig")
            )
        except (KeyError, OSError, UnicodeDecodeError) as error:
            fix = "Set that variable." if source == "env" else "Check that file."
            raise ActionError(f"the secret {{{name}}} cannot be read. {fix}") from error
        self._secrets.add(secret.strip())
        return secret.strip()

    def value(self, name: str) -> Any:
        """A placeholder's value, or None for a slot that was not said."""
        if is_secret(name):
            return self._secret(name)
        first, *path = name.split(".")
        found = self.values.get(first)
        for key in path:
            try:
                found = found[int(key) if isinstance(found, list) else key]  # type: ignore[index]
            except (LookupError, TypeError, ValueError) as error:
                raise ActionError(f"the answer has no {{{name}}}. Check the action's `say`.") from error
        return found

    def text(self, template: str, encode: Callable[[str, str], str] = lambda _, text: text) -> str:
        """Fills in the template's placeholders. `encode` takes each placeholder's name and text."""

        def fill(found: re.Match[str]) -> str:
            if not found["name"]:
                return f"{{{found['escaped']}}}"
            value = self.value(found["name"])
            return encode(found["name"], "" if value is None else str(value))

        return _PLACEHOLDER.sub(fill, template)

    def structure(self, template: Any) -> Any:
        """Fills in the placeholders throughout a JSON value.

        A string that is only one placeholder takes the value's own type.
        """
        if isinstance(template, dict):
            return {str(key): self.structure(part) for key, part in template.items()}
        if isinstance(template, list):
            return [self.structure(part) for part in template]
        if not isinstance(template, str):
            return template
        whole = _PLACEHOLDER.fullmatch(template)
        return self.value(whole["name"]) if whole and whole["name"] else self.text(template)

    def environment(self) -> dict[str, str]:
        said = {name: value for name, value in self.values.items() if value is not None}
        return {variable_for(name): str(value).replace("\0", "") for name, value in said.items()}

    def without_secrets(self, text: str) -> str:
        for secret in filter(None, self._secrets):
            text = text.replace(secret, _HIDDEN)
        return text
