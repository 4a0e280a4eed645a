"""English that nobody has worded in the reply language goes through a model, with its values kept out of reach."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from wakeful.daemon.session.replies.pattern_cache import PatternCache
from wakeful.daemon.wording import PLACEHOLDER
from wakeful.models.lazy import lazy_property
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.cache import cache_folder, location
from wakeful.models.translate import stand_ins
from wakeful.models.translate.translator import Translator

_RECENT_TEXTS = 200
_FIRST_STAND_IN_NUMBER = 37


class MachineWording:
    def __init__(self, translator: Translator, language: str) -> None:
        self._translator, self._language = translator, language
        self.prose = lru_cache(_RECENT_TEXTS)(self._prose)

    @lazy_property
    def _cache(self) -> PatternCache:
        (leg,) = self._translator.pairs.route("en", self._language)
        return PatternCache(cache_folder() / "replies" / f"{self._language}-{location(leg.model).name}.json")

    def _prose(self, text: str, keep: Sequence[str]) -> str | None:
        """Translates free text, or gives None if a number or a word of `keep` would change.

        Numbers are first left in the text, which helps the grammar.
        """
        text = re.sub(r"(?<=\d) per ?cent\b", "%", text)  # T5's French for the word is "p. 100"
        for hidden in dict.fromkeys([keep, (*keep, *stand_ins.NUMBER.findall(text))]):
            (found,) = self._translator.candidates(text, "en", self._language, BeamOptions(), hidden)
            translated = stand_ins.with_numbers_of(text, found.text)
            if translated is not None and not found.left_as_is:
                return translated
        return None

    def pattern(self, pattern: str, values: Mapping[str, object]) -> str | None:
        """The pattern in the reply language, with each of its placeholders. A number stands in for a number."""
        names: dict[str, str] = {}

        def stand_in(found: re.Match[str]) -> str:
            number = str(_FIRST_STAND_IN_NUMBER + 2 * len(names))
            is_number = stand_ins.NUMBER.fullmatch(str(values[found[1]])) and number not in pattern
            is_apart = (
                not re.match(r"\w|[.,:/]\{", pattern[found.end() :]) and found.string[: found.start()][-1:] in " "
            )
            names[word := number if is_number and is_apart else stand_ins.code(len(names))] = found[0]
            return word

        if stand_ins.CODE.search(pattern):
            return None
        english = PLACEHOLDER.sub(stand_in, pattern)
        if english not in self._cache.patterns:
            self._cache.add(english, self._prose(english, ()))
        translated = self._cache.patterns[english]
        words = re.compile(f"{stand_ins.CODE.pattern}|{stand_ins.NUMBER.pattern}")
        if not translated or "{" in translated or sorted(words.findall(translated)) != sorted(words.findall(english)):
            return None
        return words.sub(lambda found: names.get(found[0], found[0]), translated)
