"""Example requests by skill: those that its `examples.yaml` lists, or else its plainest sentences."""

from collections.abc import Iterator, Sequence

from hassil import Intents, expression
from hassil.intents import IntentData, RangeSlotList, TextSlotList

from wakeful.daemon.skills.interface import Skill
from wakeful.models.intents.sentences.files import spoken_forms
from wakeful.models.intents.sentences.slot_types import TypedSlotList
from wakeful.models.languages.words import FOLDER
from wakeful.yaml_file import YamlFile

_NUMBER = 5
_VALUES = {
    "number": "5", "duration": "10 minutes", "hours_minutes_seconds": "10 minutes", "time": "7 am", "date": "tomorrow",
    "datetime": "tomorrow at 7 am", "when": "tomorrow at 7 am", "place": "London", "quantity": "2 cups",
}  # fmt: skip
_ARTICLES = ("a", "the", "my")


def _plainest(part: expression.Expression, intents: Intents, block: IntentData) -> str:
    """The first of each choice, and no optional part but an article. Free text is its slot's name in capitals."""
    if isinstance(part, expression.TextChunk):
        return part.original_text
    if isinstance(part, expression.RuleReference):
        return _plainest((intents.expansion_rules | block.expansion_rules)[part.rule_name].expression, intents, block)
    if isinstance(part, expression.ListReference):
        values = (intents.slot_lists | block.slot_lists).get(part.list_name)
        if isinstance(values, TextSlotList) and values.values:
            return spoken_forms(values.values[0].text_in, intents)[0]
        if isinstance(values, RangeSlotList):
            return str(min(range(values.start, values.stop + 1, values.step), key=lambda one: abs(one - _NUMBER)))
        return (isinstance(values, TypedSlotList) and _VALUES.get(values.type)) or part.slot_name.upper()
    assert isinstance(part, expression.Group)
    if isinstance(part, expression.Alternative):
        first = _plainest(part.items[0], intents, block)
        return first if not part.is_optional or first.strip() in _ARTICLES else ""
    return (" " * isinstance(part, expression.Permutation)).join(_plainest(one, intents, block) for one in part.items)


def plainest_sentences(intents: Intents, names: Sequence[str] | None = None) -> Iterator[str]:
    """The plainest sentence of each intent."""
    for name, intent in intents.intents.items():
        if (block := next((one for one in intent.data if one.sentences), None)) and (names is None or name in names):
            yield " ".join(_plainest(block.sentences[0].expression, intents, block).split())


def _examples(skill: type[Skill], libraries: Sequence[Intents], language: str) -> list[str]:
    for folder, key in ((skill.folder(), language), (FOLDER / language, skill.name)):
        if (file := folder / "examples.yaml").is_file() and (listed := YamlFile(file).content.get(key)):
            return [*map(str, listed)]
    sentences = skill.sentence_file(language)
    names = [*YamlFile(sentences).content.get("intents", {})] if sentences else []
    # The skills' libraries come after the user's, which may have intents of the same names.
    holding = [one for one in libraries if one.language.startswith(language) and one.intents.keys() >= {*names}]
    return [*dict.fromkeys(plainest_sentences(holding[-1], names))] if holding else []


def examples_by_skill(skills: Sequence[type[Skill]], libraries: Sequence[Intents], heard: str) -> dict[str, list[str]]:
    """Each skill's example requests, in the language that is heard if it has sentences in that, and otherwise in
    English.
    """
    found = {one.name: _examples(one, libraries, heard) or _examples(one, libraries, "en") for one in skills}
    return {name: found[name] for name in sorted(found) if found[name]}
