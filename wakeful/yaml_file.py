"""YAML files as people write them, with errors that name the file, the line and the key."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from yaml.constructor import BaseConstructor, SafeConstructor
from yamlcore import CCoreLoader

from wakeful.errors import ConfigError

MAX_FILE_BYTES = 2_000_000
MAX_VALUES = 300_000  # with every alias expanded
MAX_EXPANDED_CHARACTERS = 10_000_000
MAX_DEPTH = 40
NEAR_SPELLING = 0.8  # difflib's ratio, from which one word is taken for a typing mistake in another
_DECIMAL = re.compile(r"[-+]?([0-9]{1,30}|(\.[0-9]+|[0-9]{1,30}\.[0-9]*)([eE][-+]?[0-9]+)?)")

Location = Sequence[str | int]
Schema = TypeVar("Schema", bound=BaseModel)


class _AsWritten:
    """A number that remembers its spelling, so that `007` or `1.10` is unchanged where text is wanted."""

    written: str

    def __str__(self) -> str:
        return self.written


class _Int(_AsWritten, int): ...


class _Float(_AsWritten, float): ...


def _construct_number(_: Any, node: yaml.ScalarNode) -> _AsWritten | str:
    """`0x1f`, `1e3` and a long run of digits stay text, since a setting of that shape is a code or a token."""
    if not _DECIMAL.fullmatch(node.value):
        return str(node.value)
    number = _Int(node.value) if node.tag.endswith("int") else _Float(node.value)
    number.written = node.value
    return number


class _Loader(CCoreLoader):  # type: ignore[misc]
    """YAML 1.2, where `on`, `no` and `12:30` are text, with the merge key `<<` that people know from 1.1."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        if isinstance(node, yaml.MappingNode):
            SafeConstructor().flatten_mapping(node)
        return BaseConstructor.construct_mapping(self, node, deep)  # yamlcore's refuses to override a merged key


_Loader.add_implicit_resolver("tag:yaml.org,2002:merge", re.compile("<<$"), ["<"])
_Loader.add_constructor("tag:yaml.org,2002:int", _construct_number)
_Loader.add_constructor("tag:yaml.org,2002:float", _construct_number)


def as_text(value: object) -> object:
    return str(value).lower() if isinstance(value, int | float) else value


def as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Text = Annotated[str, BeforeValidator(as_text)]


class BadKeyError(ValueError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def suggest(name: str, known: Sequence[str]) -> str:
    near = difflib.get_close_matches(name, known, 1, 0.5)
    return f"Did you mean {near[0]!r}?" if near else f"Use one of: {', '.join(known[:30]) or '(there are none)'}."


class UnknownKeyError(BadKeyError):
    def __init__(self, key: str, known: Sequence[str]) -> None:
        super().__init__(key, f"unknown key. {suggest(key, known)}")
        self.is_misspelled = bool(difflib.get_close_matches(key, known, 1, NEAR_SPELLING))


class Section(BaseModel):
    """A mapping that refuses keys it does not know. A key with nothing after it counts as absent."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for error in (UnknownKeyError(key, known) for key in map(str, given) if key not in known):
            if error.is_misspelled or cls.model_config.get("extra") != "allow":
                raise error
        return {key: value for key, value in given.items() if value is not None}


def first_fault(failure: ValidationError) -> tuple[Location, str]:
    """The place of the first fault, and what to do about it in plain words."""
    fault = failure.errors()[0]
    location, cause = list(fault["loc"]), fault.get("ctx", {}).get("error")
    if isinstance(cause, BadKeyError):
        location.append(cause.key)
    plain = {
        "model_type": "this should hold keys, each written as `key: value`.",
        "dict_type": "this should hold keys, each written as `key: value`.",
        "list_type": "this should be a list, such as [one, two].",
        "string_type": "this should be text. Put quotes round it.",
        "missing": "this key is needed. Add it.",
    }
    return location, str(cause or plain.get(fault["type"], f"{fault['msg'].replace('Input', 'this')}."))


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


class YamlFile:
    def __init__(self, path: Path, unsaved: bytes | None = None) -> None:
        """With `unsaved`, those bytes are read as if the file held them."""
        self.path, self._is_saved = path, unsaved is None
        self.raw = _read(path) if unsaved is None else unsaved
        if len(self.raw) > MAX_FILE_BYTES:
            raise ConfigError(f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB. Split it or shorten it.")
        try:
            self._check_shape()
            loaded = yaml.load(self.raw, _Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = "Indent with spaces, and put quotes round text that has : { [ or #."
            raise ConfigError(f"{path}, line {line}: {error.problem}. {hint}") from error
        except (yaml.YAMLError, KeyError, ValueError) as error:
            raise ConfigError(f"{path} is not UTF-8 YAML. Save it as plain UTF-8 text.") from error
        self.content: Any = {} if loaded is None else loaded

    def _check_shape(self) -> None:
        """Measures the document before it is built, and refuses a repeated key, whose first value would be lost."""
        values, characters, anchored = 0, 0, dict[str | None, tuple[int, int]]()
        open_nodes: list[tuple[yaml.CollectionStartEvent, int, int, list[yaml.Event]]] = []
        for event in yaml.parse(self.raw, _Loader):
            if isinstance(event, yaml.NodeEvent) and open_nodes:
                open_nodes[-1][3].append(event)
            if isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((event, values, characters, []))
                values += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                start, values_before, characters_before, children = open_nodes.pop()
                anchored[start.anchor] = values - values_before, characters - characters_before
                if isinstance(start, yaml.MappingStartEvent):
                    self._refuse_repeats(children[::2])
            elif isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
                if isinstance(event, yaml.ScalarEvent):
                    anchored[event.anchor] = 1, len(event.value)
                inside_itself = any(node[0].anchor == event.anchor for node in open_nodes if event.anchor)
                more_values, more_characters = (MAX_VALUES, 0) if inside_itself else anchored.get(event.anchor, (0, 0))
                values, characters = values + more_values, characters + more_characters
            if values > MAX_VALUES or characters > MAX_EXPANDED_CHARACTERS or len(open_nodes) > MAX_DEPTH:
                limits = f"{MAX_VALUES:,} values, {MAX_EXPANDED_CHARACTERS:,} characters or {MAX_DEPTH} levels"
                place = f"{self.path}, line {event.start_mark.line + 1}," if event.start_mark else self.path
                raise ConfigError(f"{place} passes {limits} with its aliases expanded. Simplify it.")

    def _refuse_repeats(self, keys: list[yaml.Event]) -> None:
        seen = set()
        for key in keys:
            if isinstance(key, yaml.ScalarEvent) and key.start_mark:
                if key.value in seen:
                    line = key.start_mark.line + 1
                    raise ConfigError(f"{self.path}, line {line}: {key.value} is given twice. Merge the two.")
                seen.add(key.value)

    def error(self, location: Location, message: str) -> ConfigError:
        node, line, name = yaml.compose(self.raw, _Loader), 1, ""
        for part in location:
            if isinstance(node, yaml.MappingNode):
                found = [(key, value) for key, value in node.value if key.value == str(part)]
                name += f".{part}"
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                found = [(item, item) for item in node.value[part : part + 1]]
                name += f"[{part}]"
            else:
                break
            if not found:
                break
            line, node = found[0][0].start_mark.line + 1, found[0][1]
        place = f"{self.path}, line {line}: " if self._is_saved else ""
        return ConfigError(f"{place}{name.lstrip('.') or 'the top level'}: {message}")

    def validate(self, schema: type[Schema]) -> Schema:
        try:
            return schema.model_validate(self.content, context=self.path.absolute().parent)
        except ValidationError as failure:
            raise self.error(*first_fault(failure)) from None
