"""Writes docs/reference/config.md from the config's schema, and docs/reference/commands.md from the command line."""

import argparse
import textwrap
from collections.abc import Iterator
from pathlib import Path

from wakeful.cli import COMMANDS, command_module
from wakeful.daemon.skills.catalog import all_skills
from wakeful.daemon.skills.config_keys import ANY_NAME, Setting, all_settings
from wakeful.yaml_edit import written

FOLDER = Path(__file__).parents[1] / "docs/reference"
NOTICE = "<!-- `make reference` writes this page. -->"
CONFIG_OPENING = """\
Wakeful reads `~/.config/wakeful/config.yaml`, or the file that `--config` names. Edit it and run `wakeful reload`, or
use `wakeful config set KEY VALUE`. Every section is optional, and relative paths start at the file's folder. Bare `on`,
`off` and `12:30` are text, and a text that starts with `{` needs quotes. A key's default and range stand in brackets.
The unit of a number ends its key's name: `_s` is seconds, and `_db` is decibels."""
COMMANDS_OPENING = """\
Most commands take `--config F`, and `--json` for [events](events.md). A bad input gets one line on standard error and
exit status 1, and the other inputs are still done. A mistyped flag gives status 2."""


def _item(text: str) -> str:
    return textwrap.fill(f"- {text}", 125, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)


def _facts(setting: Setting) -> str:
    schema, default = setting.schema, setting.default
    default = int(default) if isinstance(default, float) and default.is_integer() else default
    shown = default if isinstance(default, str) else written(default)
    facts = ["required"] if setting.is_required else [] if default in (None, [], {}) else [f"`{shown}`"]
    if "maximum" in schema:
        facts.append(f"{schema.get('minimum', 0):g} to {schema['maximum']:g}")
    if "enum" in schema:
        facts.append("one of " + ", ".join(f"`{one}`" for one in schema["enum"]))
    return f" ({'; '.join(facts)})" if facts and not setting.is_section else ""


def config_page() -> Iterator[str]:
    yield f"# Config keys\n\n{NOTICE}\n\n{CONFIG_OPENING}\n"
    installed = [name for name, skill in all_skills().items() if not skill.is_built_in()]
    settings = [
        one for one in all_settings() if not (one.parts[0] == "skills" and set(one.parts[1:2]) & set(installed))
    ]
    # An action's keys are listed once, under `actions`.
    settings = [one for one in settings if len(one.parts) <= {"fallback": 1, "hooks": 2}.get(one.parts[0], 9)]
    for top in sorted((one for one in settings if len(one.parts) == 1), key=lambda top: bool(_under(top, settings))):
        inner = _under(top, settings)
        yield f"\n## {top.key}\n\n{textwrap.fill(top.description, 125)}\n" if inner else _key_item(top, top.key)
        if top.key == "skills":
            names = ", ".join(f"`{one.parts[1]}`" for one in inner if len(one.parts) == 2)
            yield textwrap.fill(f"The skills are {names}.", 125) + "\n"
            inner = [one for one in inner if len(one.parts) > 2]
        yield from (_key_item(one, one.key.removeprefix(f"{top.key}.")) for one in inner)


def _under(section: Setting, settings: list[Setting]) -> list[Setting]:
    return [one for one in settings if one.key.startswith(f"{section.key}.")]


def _key_item(setting: Setting, name: str) -> str:
    return _item(f"`{name.removeprefix(f'{ANY_NAME}.')}`{_facts(setting)}: {setting.description}")


def _parsers(name: str, summary: str, parser: argparse.ArgumentParser) -> Iterator[tuple[str, str, list[str]]]:
    """A command, and then each of its subcommands, with its summary and its arguments."""
    subjects = [one for one in parser._actions if isinstance(one, argparse._SubParsersAction)]
    own = [one for one in parser._actions if one not in subjects and one.dest not in ("help", "json", "config")]
    yield name, summary, [_argument(one) for one in own if one.help or one.option_strings or one.choices]
    for subject in subjects:
        for choice in subject._choices_actions:
            yield from _parsers(f"{name} {choice.dest}", choice.help or "", subject.choices[choice.dest])


def _argument(action: argparse.Action) -> str:
    value = (
        ""
        if action.nargs == 0
        else "|".join(action.choices)
        if action.choices
        else action.metavar or action.dest.upper()
    )
    usage = " ".join(filter(None, [", ".join(action.option_strings), f"{value}{'…' * (action.nargs in ('+', '*'))}"]))
    return f"`{usage}`" + (f": {action.help % vars(action)}" if action.help else "")


def commands_page() -> Iterator[str]:
    yield f"# Commands\n\n{NOTICE}\n\n{COMMANDS_OPENING}"
    for command, summary in COMMANDS.items():
        command_module(command).add_arguments(parser := argparse.ArgumentParser(prog=f"wakeful {command}"))
        for name, text, arguments in _parsers(command, summary, parser):
            yield f"\n{'#' * (1 + len(name.split()))} {name}\n\n{text[0].upper()}{text[1:].removesuffix('.')}."
            if arguments:
                yield "\n" + "\n".join(map(_item, arguments))


def pages() -> dict[Path, str]:
    parts = {"config.md": config_page(), "commands.md": commands_page()}
    return {FOLDER / name: "\n".join(lines) + "\n" for name, lines in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
