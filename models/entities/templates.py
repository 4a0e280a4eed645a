"""Many templates as one automaton over words. Its states are made only when a request first reaches them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from hassil import expression, parse_sentence

from wakeful.models.languages.words import read_words

Label = TypeVar("Label")


@dataclass(frozen=True)
class Reference:
    """`{kind:slot}` in a template. `{0..23:slot}` takes a whole number within those bounds."""

    kind: str
    slot: str
    bounds: tuple[int, int] | None = None


@dataclass(eq=False, slots=True)
class _Node:
    """What must come next: some letters, whole words, an entity, or nothing. With no `then`, a template ends here."""

    step: str | tuple[str, ...] | Reference | None
    then: "tuple[_Node, ...]"
    template: int = -1


class State:
    """All the places in all the templates that the same words lead to."""

    def __init__(self, nodes: Iterable[_Node], code: str) -> None:
        self._nodes, self._code = list(nodes), code

    @cached_property
    def moves(self) -> "tuple[dict[str, State], dict[str, list[tuple[Reference, State]]], list[int]]":
        """The next state by word, the next states by an entity's kind, and the templates that end here."""
        by_word, by_reference, ended = defaultdict(list), defaultdict[Reference, list[_Node]](list), []
        open_paths, seen = [("", node) for node in self._nodes], set()
        while open_paths:
            if (path := open_paths.pop()) in seen:
                continue
            seen.add(path)
            letters, node = path
            if isinstance(node.step, str) and node.step != " ":
                open_paths += [(letters + node.step, after) for after in node.then]
            elif node.step is None and node.then:
                open_paths += [(letters, after) for after in node.then]
            elif words := tuple(word.text for word in read_words(letters, self._code)):
                by_word[words[0]].append(_Node(words[1:], (node,)) if words[1:] else node)
            elif isinstance(node.step, tuple):
                by_word[node.step[0]].append(_Node(node.step[1:] or None, node.then))
            elif isinstance(node.step, Reference):
                by_reference[node.step] += node.then
            elif node.then:
                open_paths += [("", after) for after in node.then]
            else:
                ended.append(node.template)
        by_kind = defaultdict(list)
        for reference, nodes in by_reference.items():
            by_kind[reference.kind].append((reference, State(nodes, self._code)))
        return {word: State(nodes, self._code) for word, nodes in by_word.items()}, dict(by_kind), sorted(ended)


class Templates(Generic[Label]):
    """A set of templates to match.

    They are written as in an intents file, and compared with a request's words without case or accents.
    """

    def __init__(self, labelled: Iterable[tuple[str, Label]], macros: Mapping[str, str], code: str) -> None:
        """`<name>` in a template stands for the macro of that name."""
        self._macros, self._parsed = macros, dict[str, expression.Expression]()
        self.labels: list[Label] = []
        starts = []
        for template, label in labelled:
            starts.append(self._compiled(self._parse(template), _Node(None, (), len(self.labels))))
            self.labels.append(label)
        self.start = State(starts, code)
        del self._parsed

    def _parse(self, template: str) -> expression.Expression:
        if template not in self._parsed:
            self._parsed[template] = parse_sentence(f"({template})").expression
        return self._parsed[template]

    def _compiled(self, part: expression.Expression, then: _Node) -> _Node:
        if isinstance(part, expression.TextChunk):
            for at, letters in enumerate(reversed(part.text.split(" "))):
                then = _Node(" ", (then,)) if at else then
                then = _Node(letters, (then,)) if letters else then
            return then
        if isinstance(part, expression.ListReference):
            bounds = part.get_inline_range()
            return _Node(
                Reference("number" if bounds else part.list_name, part.slot_name, bounds and bounds[:2]), (then,)
            )
        if isinstance(part, expression.RuleReference):
            return self._compiled(self._parse(self._macros[part.rule_name]), then)
        if isinstance(part, expression.Alternative):
            return _Node(None, tuple(self._compiled(item, then) for item in part.items))
        assert isinstance(part, expression.Sequence), "a rule has no permutations"
        for item in reversed(part.items):
            then = self._compiled(item, then)
        return then
