"""Finds the arguments of a `run` that a program would take for code. Where that is in doubt, they count as code."""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from wakeful.daemon.actions.interpreters import (
    INTERPRETERS,
    LAUNCHERS,
    RUNS_EVERY_ARGUMENT,
    Interpreter,
    Launcher,
)
from wakeful.daemon.actions.placeholders import names_in

# Behind an unknown program, which may be a launcher, only these names are too unusual to be plain words.
_UNMISTAKABLE = re.compile(r"[a-z]{0,2}sh|su|flock|(python|perl|ruby|php|lua|[gmn]?awk|sqlite)[\d.]*")
_EVERYDAY_WORDS = re.compile("ash|fish|wish|push|wash|cash|dish|hush|posh|mesh|rush")
_CODE_OPTION = re.compile(r"-[cex]|-?-(command|eval|exec|execute|run|script)")
_ATTACHED_CODE = re.compile(r"--(command|eval|exec|execute|run|script)=")
_TAKES_ONLY_TEXT = re.compile("echo|printf|[efz]?grep|rg|notify-send|logger|espeak(-ng)?|spd-say|mosquitto_pub")
_STARTS_PROGRAM = re.compile("-exec(dir)?|-ok(dir)?")  # as in find
_SCRIPT = re.compile(r"[^-].*\.(sh|py|pl|rb|[cm]?js|ts|php|lua|awk|sed|tcl|R|jl)")


def _is_known(name: str) -> bool:
    patterns = [RUNS_EVERY_ARGUMENT, *(one.names for one in INTERPRETERS), *(one.names for one in LAUNCHERS)]
    return any(re.fullmatch(pattern, name) for pattern in patterns)


def _name_of(program: str) -> str:
    """A link has its target's habits. A program that a secret names, as in {env:SHELL}, may well be a shell."""
    if "SHELL" in "".join(names_in(program)):
        return "sh"
    name, target = Path(program).name, Path(shutil.which(program) or program).resolve().name
    return name if _is_known(name) or target in ("busybox", "toybox") or not _is_known(target) else target


def _takes_value(kind: Interpreter, option: str, following: str) -> bool:
    if re.fullmatch(kind.valued, option):
        return True
    is_unknown = not (re.fullmatch(kind.plain, option) or option == "-" or "=" in option)
    return is_unknown and not (following.startswith("-") or _SCRIPT.fullmatch(following))


def _of_interpreter(kind: Interpreter, arguments: Sequence[str]) -> Iterator[str]:
    if any(re.fullmatch(kind.runs_operands, argument) for argument in arguments):
        yield from arguments
    rest, operands, has_code, reads_options = list(arguments), [], False, True
    while rest:
        if not (reads_options and re.match("-|[+][a-zA-Z]", rest[0])):
            operands.append(rest.pop(0))
            reads_options = reads_options and kind.has_late_options
            continue
        option = rest.pop(0)
        if not re.match(f"({kind.data}).", option):
            yield option
        is_code = bool(re.fullmatch(kind.code, option))
        if option == "--":
            reads_options = False
        elif re.fullmatch(kind.data, option):
            del rest[:1]
        elif rest and (is_code or _takes_value(kind, option, rest[0])):
            while len(rest) > 1 and re.fullmatch(kind.code, rest[0]):  # as in `node -p -e CODE`
                yield rest.pop(0)
            yield rest.pop(0)
            has_code, reads_options = has_code or is_code, not (is_code and kind.stops_at_code)
    if not has_code:
        yield from operands[: kind.scripts]
    yield from _behind_unknown(operands[kind.own_operands :])


def _of_launcher(kind: Launcher, arguments: Sequence[str]) -> Iterator[str]:
    rest, operands = list(arguments), kind.operands
    while rest:
        if re.fullmatch(kind.shell, rest[0]):
            yield from rest
            return
        if rest[0].startswith("-"):
            del rest[: 2 if re.fullmatch(kind.valued, rest[0]) else 1]
        elif variable := re.match(r"(\w+)=", rest[0]):
            if re.fullmatch(r"LD_.*|.*(ENV|PATH|OPTIONS|OPTS?|COMMAND|EDITOR|PAGER|SHELL)|PS4", variable[1]):
                yield rest[0]
            del rest[0]
        elif operands:
            operands -= 1
            del rest[0]
        else:
            break
    yield from code_arguments(rest)


def _behind_unknown(arguments: Sequence[str]) -> Iterator[str]:
    """The code arguments of a known program that an unknown one may start, as `docker exec` and `uv run` do."""
    for at, argument in enumerate(arguments):
        name, later = Path(argument).name, arguments[at + 1 :]
        has_option = bool(later) and later[0].startswith("-") and later[0] != "--"
        if _STARTS_PROGRAM.fullmatch(argument):
            yield from code_arguments(later)
            return
        if _is_known(name) and (has_option or (_UNMISTAKABLE.fullmatch(name) and not _EVERYDAY_WORDS.fullmatch(name))):
            yield from code_arguments(arguments[at:])
            return


def _like_code(arguments: Sequence[str]) -> Iterator[str]:
    """Several words after an option such as -c, as in `xterm -e "echo {text}"`."""
    for before, argument in zip(["", *arguments], arguments, strict=False):
        is_phrase = _CODE_OPTION.fullmatch(before) and re.search(r"[\s(;]", argument)
        if is_phrase or _ATTACHED_CODE.match(argument) or before in ("--eval", "--exec", "--execute"):
            yield argument


def code_arguments(run: Sequence[str]) -> Iterator[str]:
    """The program itself, and each argument that chooses or holds code."""
    if not run:
        return
    yield run[0]
    name, arguments = _name_of(run[0]), run[1:]
    if name == "runuser" and not any(argument.startswith(("-u", "--user")) for argument in arguments[:2]):
        name = "su"
    if re.fullmatch(RUNS_EVERY_ARGUMENT, name):
        yield from arguments
    elif interpreter := next((one for one in INTERPRETERS if re.fullmatch(one.names, name)), None):
        yield from _of_interpreter(interpreter, arguments)
    elif launcher := next((one for one in LAUNCHERS if re.fullmatch(one.names, name)), None):
        yield from _of_launcher(launcher, arguments)
    elif not _TAKES_ONLY_TEXT.fullmatch(name):
        yield from _like_code(arguments)
        yield from _behind_unknown(arguments)


def has_ended_options(arguments: Sequence[str]) -> bool:
    """Whether a `--` stands among them. One that comes before an interpreter's name was a launcher's own."""
    for argument in reversed(arguments):
        if argument == "--":
            return True
        if any(re.fullmatch(one.names, Path(argument).name) for one in INTERPRETERS):
            break
    return False
