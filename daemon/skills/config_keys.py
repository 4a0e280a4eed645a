"""Every key of the config, the skills' included, as its schema describes it."""

import difflib
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, get_args, get_origin

from pydantic import TypeAdapter
from pydantic.fields import FieldInfo

from wakeful.config import Config
from wakeful.daemon.skills.catalog import all_skills
from wakeful.yaml_file import NEAR_SPELLING, Location, Section

ANY_NAME = "*"
_MAX_PLACES = 3


@dataclass(frozen=True)
class Setting:
    key: str  # dotted, with `*` for a name of the user's or an item of a list
    description: str
    schema: dict[str, Any] = field(default_factory=dict)  # the JSON Schema of its value
    default: Any = None
    is_required: bool = False
    is_secret: bool = False
    section: type[Section] | None = None  # the keys that it holds

    @property
    def is_section(self) -> bool:
        return self.section is not None

    @property
    def parts(self) -> list[str]:
        return self.key.split(".")


def _section_in(annotation: Any, steps: str = "") -> tuple[type[Section], str] | None:
    """The section that a type holds, with a `.*` for each list or mapping on the way to it."""
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation, steps
    steps += f".{ANY_NAME}" * (get_origin(annotation) in (list, dict))
    return next(filter(None, (_section_in(inner, steps) for inner in get_args(annotation))), None)


def _without_null(schema: dict[str, Any]) -> dict[str, Any]:
    kinds = [one for one in schema.get("anyOf", ()) if one != {"type": "null"}]
    return kinds[0] if len(kinds) == 1 else schema | {"anyOf": kinds} if kinds else schema


def _setting(key: str, info: FieldInfo, section: type[Section] | None) -> Setting:
    adapter: TypeAdapter[Any] = TypeAdapter(info.rebuild_annotation())
    default = None if section or info.is_required() else info.get_default(call_default_factory=True)
    return Setting(
        key,
        info.description or "",
        {"type": "object"} if section else _without_null(adapter.json_schema()),
        None if default is None else adapter.dump_python(default, mode="json"),
        info.is_required(),
        not info.repr,
        section,
    )


def _settings_in(section: type[Section], prefix: str) -> Iterator[Setting]:
    for name, info in section.model_fields.items():
        if info.exclude:
            continue
        key, (inner, steps) = prefix + (info.alias or name), _section_in(info.annotation) or (None, "")
        yield _setting(key, info, None if steps else inner)
        if inner:
            yield from _settings_in(inner, f"{key}{steps}.")


@cache
def all_settings() -> list[Setting]:
    """Every setting in the schema's order, with each section before its keys. It imports every skill."""
    settings = list(_settings_in(Config, ""))
    for name, skill in all_skills().items():
        module = sys.modules[skill.__module__]
        summary = (sys.modules.get(module.__package__ or "", module).__doc__ or "").strip().partition("\n")[0]
        schema = {"type": ["boolean", "object"]}
        settings.append(Setting(f"skills.{name}", summary, schema, True, section=skill.Settings))
        settings += _settings_in(skill.Settings, f"skills.{name}.")
    return settings


def settings_along(location: Location) -> list[Setting]:
    """The setting at this place and the sections that hold it, outermost first."""
    return [
        one
        for one in all_settings()
        if len(one.parts) <= len(location)
        and all(part in (ANY_NAME, given) for part, given in zip(one.parts, location, strict=False))
    ]


def places_for(location: Location) -> list[str]:
    """Where a key may belong that is unknown at this place. It is empty if no section, or many, have such a key."""
    name, keys = str(location[-1]), [one.parts for one in all_settings()]
    if any(name == ".".join(parts) for parts in keys if len(parts) > 1):  # `wake.sensitivity: 0.6`, on one line
        return [": {".join(name.split(".")) + ": …" + "}" * name.count(".")]
    near = difflib.get_close_matches(name, {parts[-1] for parts in keys}, 1, NEAR_SPELLING)
    found = [parts for parts in keys if parts[-1] in near]
    found = [parts for parts in found if len(parts) > 1 and parts[-2] in location] or found
    shallow = [parts for parts in found if len(parts) == min(map(len, found))]
    found = found if len(found) <= _MAX_PLACES else shallow
    return [".".join(parts).replace(ANY_NAME, "NAME") for parts in found] if len(found) <= _MAX_PLACES else []
