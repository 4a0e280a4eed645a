"""Exact matches, by hassil."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hassil import Intents, RecognizeResult, recognize_all
from hassil.intents import Intent
from hassil.util import is_template

from wakeful.models.intents.understanding import Understanding, slot_value

_MOST_READINGS = 200  # several wildcards in a row can match in very many ways


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\s.,!?;:。？！]+", text.casefold().replace("’", "'")))


def _free_text(result: RecognizeResult) -> str:
    return " ".join(entity.text for entity in result.entities_list if entity.is_wildcard)


class _Library:
    """Plain sentences are looked up, and kept from hassil, which would try each in turn."""

    def __init__(self, intents: Intents) -> None:
        self._plain: dict[str, Understanding] = {}
        self._skip_words = "|".join(re.escape(_key(words)) for words in sorted(intents.skip_words, key=len)[::-1])
        templated = {}
        for name, intent in intents.intents.items():
            blocks = []
            for block in intent.data:
                is_free = not (block.requires_context or block.excludes_context or intents.settings.ignore_whitespace)
                plain = {text for text in block.sentence_texts if is_free and not is_template(text)}
                for text in plain:
                    slots = {slot: slot_value(value) for slot, value in block.slots.items()}
                    self._plain.setdefault(_key(text), Understanding(text, name, slots, 1.0))
                if rest := [text for text in block.sentence_texts if text not in plain]:
                    blocks.append(replace(block, sentence_texts=rest))
            if blocks:
                templated[name] = Intent(name, blocks)
        self._intents = replace(intents, intents=templated)

    def match(self, text: str) -> Understanding | None:
        key = _key(text)
        unskipped = _key(re.sub(rf"\b({self._skip_words})\b", " ", key)) if self._skip_words else key
        if found := self._plain.get(key) or self._plain.get(unskipped):
            return replace(found, text=text, slots=dict(found.slots))
        readings = [
            result for result, _ in zip(recognize_all(text, self._intents), range(_MOST_READINGS), strict=False)
        ]
        readings = [one for one in readings if all(entity.text for entity in one.entities_list if entity.is_wildcard)]
        if not readings:
            return None
        best = min(readings, key=lambda result: (len(_free_text(result)), -result.text_chunks_matched))
        slots = {entity.name: slot_value(entity.value) for entity in best.entities_list}
        return Understanding(text, best.intent.name, slots, 1.0, free_text=_free_text(best))


class TemplateMatcher:
    def __init__(self, libraries: Sequence[Intents]) -> None:
        self._libraries = [_Library(intents) for intents in libraries]

    def match(self, text: str) -> Understanding | None:
        """The first library that matches wins."""
        return next(filter(None, (library.match(text) for library in self._libraries)), None)
