"""The command line. Each command is a module with `add_arguments` and `run`, loaded only when it is chosen."""

import argparse
import atexit
import contextlib
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import NoReturn

from wakeful.daemon.service import signals
from wakeful.daemon.system import systemd
from wakeful.daemon.system.memory import use_one_heap, without_collection
from wakeful.errors import WakefulError
from wakeful.terminal import EscapingOutput, complain, printable

COMMANDS = {
    "run": "start the assistant",
    "serve": "offer wake, speech, voice and intents to Home Assistant",
    "listen": "run the whole pipeline on recordings",
    "detect": "find wake phrases in recordings",
    "transcribe": "turn recordings into text or subtitles",
    "dictate": "type what you say into the focused window; run it again to end",
    "understand": "find the intent of a text or a recording",
    "sentences": "list examples of what each skill understands",
    "translate": "translate text or speech",
    "describe": "say what a picture shows, or answer a question about it",
    "say": "speak a text",
    "explain": "draw why a recording woke it or not and what was heard, or a translation's attention",
    "eval": "measure wake phrases, speech, intents, translation or word vectors",
    "train": "train a wake phrase, word vectors, or the shipped models",
    "words": "look into word vectors, judge a text's tone, or take out a bias",
    "status": "show the running assistant's state, device, level, counters and timings",
    "events": "follow the running assistant's events",
    "ask": "give the running assistant a typed request",
    "talk": "have the running assistant listen now, with no wake phrase",
    "mute": "stop the running assistant from listening",
    "unmute": "let it listen again",
    "reload": "have it read its config and intents again",
    "show": "print what a skill has stored, such as the timers",
    "history": "list, hand on or erase the kept wakes",
    "config": "print or change settings in the config file",
    "service": "install or uninstall the systemd unit",
    "pair": "print the satellite's encryption key, and make it if there is none",
    "page": "turn on the web page, and print a link and a QR code that pair a phone with it",
    "doctor": "check this machine and the config, and name the fixes",
    "devices": "list microphones and loudspeakers",
    "models": "list, download or repair the models",
}
_SERVICES = ("run", "serve")
_FOLDERS = {
    "assistant": ("run", "serve", "show", "history"),
    "setup": ("config", "service", "pair", "page", "doctor", "devices", "models"),
    "speech": ("listen", "detect", "transcribe", "dictate", "say", "explain"),
    "text": ("understand", "sentences", "translate", "describe"),
}
# A command that is not listed here is a package of its own name.
_MODULES = {
    **{name: f"{folder}.{name}" for folder, names in _FOLDERS.items() for name in names},
    **dict.fromkeys(("status", "events", "ask", "talk", "mute", "unmute", "reload"), "assistant.control"),
}
# The libraries that a plain install lacks, by the extra that brings them.
_EXTRAS = {
    "evaluate": "jiwer matplotlib noto_cjk_sans_jp_regular pyroomacoustics sacrebleu scipy sklearn whisper_normalizer",
    "train": "gensim torch",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}. See `{self.prog} --help`.\n")


def command_module(name: str) -> ModuleType:
    return importlib.import_module(f"wakeful.cli.{_MODULES.get(name, name)}")


def _run(argv: Sequence[str]) -> int:
    if argv and argv[0] in _SERVICES:
        signals.take_over()  # before the imports, which take most of the start
        use_one_heap()
    parser = _Parser(prog="wakeful", description="An offline voice assistant.")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    chosen = {
        name: commands.add_parser(name, help=summary, description=f"{summary[0].upper() + summary[1:]}.")
        for name, summary in COMMANDS.items()
    }
    if "--version" in argv[:1]:
        print("wakeful", importlib.import_module("importlib.metadata").version("wakeful"))  # slow to import
        return 0
    if not argv or argv[0] not in COMMANDS:
        parser.parse_args(argv or ["--help"])
    with without_collection():
        module = command_module(argv[0])
    command = chosen[argv[0]]
    module.add_arguments(command)
    has_subjects = argv[0] in ("config", "eval", "train", "words")
    arguments = (command.parse_args if has_subjects else command.parse_intermixed_args)(argv[1:])
    with contextlib.redirect_stdout(EscapingOutput(sys.stdout)):
        return int(module.run(arguments) or 0)


def main(argv: Sequence[str] | None = None) -> int:
    # numpy's products are tiny here, and its idle threads would spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # to free every object one by one at the exit takes a third of a second
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except WakefulError as error:
        level = systemd.ERROR if systemd.is_journal(sys.stderr) else ""
        print(f"{level}wakeful: {printable(str(error))}", file=sys.stderr)
        return 1
    except ModuleNotFoundError as error:
        library = str(error.name).partition(".")[0]
        if not (extra := next((name for name, libraries in _EXTRAS.items() if library in libraries.split()), None)):
            raise
        complain(f"This needs {library}. Install Wakeful again with its `{extra}` extra: pip install '.[{extra}]'")
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except OSError as error:
        complain(f"{error.filename or 'Output'}: {error.strerror}. Check the path and the disk.")
        return 1
