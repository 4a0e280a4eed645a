"""The shape of a Home Assistant sentences file. Keys that we have no use for pass through to hassil."""

from typing import Annotated, Any, Literal, Self, cast, get_args

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from wakeful.models.intents.sentences.slot_types import SlotType
from wakeful.yaml_file import Section, Text, as_list

MAX_RANGE_VALUES = 20_000
MAX_TEMPLATE_CHARACTERS = 4_000

Template = Annotated[Text, Field(max_length=MAX_TEMPLATE_CHARACTERS)]


class _Open(Section):
    model_config = ConfigDict(extra="allow")


class ListValue(_Open):
    spoken: Template = Field(alias="in")
    out: Any = None
    sounds: Annotated[list[Text], BeforeValidator(as_list)] = []
    context: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"in": given}


class Range(_Open):
    start: int = Field(alias="from")
    to: int
    step: int = Field(1, ge=1)
    type: Literal["number", "percentage", "temperature"] = "number"
    fractions: Literal["halves", "tenths"] | None = None
    multiplier: float | None = None

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        if not 0 <= (self.to - self.start) // self.step < MAX_RANGE_VALUES:
            raise ValueError(f"`from` must not pass `to`, and a range holds at most {MAX_RANGE_VALUES:,} values.")
        return self


class SlotList(_Open):
    values: list[ListValue] | None = None
    range: Range | None = None
    wildcard: bool = False
    type: Any = None  # beside any of the above it is ignored, as Home Assistant ignores it

    @property
    def slot_type(self) -> SlotType | None:
        is_typed = self.values is None and self.range is None and not self.wildcard
        return cast(SlotType, self.type) if is_typed else None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.slot_type is not None:
            if self.type not in get_args(SlotType):
                raise ValueError(f"there is no type {self.type!r}. Use one of: {', '.join(get_args(SlotType))}.")
        elif (self.values is not None) + (self.range is not None) + self.wildcard != 1:
            raise ValueError("a list has one of `values`, `range`, `type` or `wildcard: true`.")
        return self


class Scope(_Open):
    lists: dict[str, SlotList] = {}
    expansion_rules: dict[str, Template] = {}


class Sentences(Scope):
    sentences: Annotated[list[Template], BeforeValidator(as_list)]
    slots: dict[str, Any] = {}
    requires_context: dict[str, Any] = {}
    excludes_context: dict[str, Any] = {}
    metadata: dict[str, Any] = {}


class IntentEntry(_Open):
    data: list[Sentences]


class IntentsFile(Scope):
    # Home Assistant's own files have no version: they count as 1.
    version: Literal[1] = 1
    language: Text = "en"
    intents: dict[str, IntentEntry] = {}
    skip_words: list[Text] = []
    settings: dict[str, Any] = {}
