"""Arguments that several commands share, and reading their inputs."""

import argparse
import io
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from wakeful.config import MAX_TEXT_CHARACTERS, Config, SpeechConfig, load_config
from wakeful.daemon.audio.samples import HIGHEST_RATE_HZ, LOWEST_RATE_HZ
from wakeful.errors import AudioFileError, InputError
from wakeful.terminal import complain

Item = TypeVar("Item")


def bounded(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not between {low:g} and {high:g}")
        return value

    return number


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")


def add_common(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="F", help="default: ~/.config/wakeful/config.yaml, if it exists")
    add_json(parser)


def add_files(parser: argparse.ArgumentParser, count: str = "+") -> None:
    parser.add_argument("files", nargs=count, metavar="FILE", help="a recording, or - for standard input")
    raw = "the input is mono 16-bit PCM at this rate, with no header"
    parser.add_argument("--raw", type=bounded(int, LOWEST_RATE_HZ, HIGHEST_RATE_HZ), metavar="RATE", help=raw)


def add_words(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--words", type=Path, metavar="F", help="your own names and terms, one a line")


def words_from(arguments: argparse.Namespace) -> list[str]:
    if not arguments.words:
        return []
    try:
        with arguments.words.open(encoding="utf-8-sig") as file:
            text = checked_text(file.read(MAX_TEXT_CHARACTERS + 1))
    except UnicodeDecodeError:
        raise InputError(f"{arguments.words} is not UTF-8. Save it as plain UTF-8 text.") from None
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return list(dict.fromkeys(filter(None, lines)))


def add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--beam", type=bounded(int, 1, 16), metavar="N", help="beam width; 1 is greedy (default 4)")
    parser.add_argument("--alpha", type=bounded(float, 0, 2), metavar="A", help="length normalization (default 0.7)")


def add_speech_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", dest="speech_model", metavar="M", help="auto, parakeet, tiny, base, small or a folder"
    )
    add_search(parser)


def config_from(arguments: argparse.Namespace) -> Config:
    """The config file, with the flags that overrule it."""
    config, flags = load_config(arguments.config), vars(arguments)
    given = {"model": flags.get("speech_model"), "beam": flags.get("beam"), "alpha": flags.get("alpha")}
    speech: SpeechConfig = config.speech.model_copy(
        update={key: value for key, value in given.items() if value is not None}
    )
    return config.model_copy(update={"speech": speech, "intents": flags.get("intents") or config.intents})


def check_writable(path: Path) -> None:
    """Refuses a path that cannot be written, so that this shows before long work and not after it."""
    is_special = path.exists() and not path.is_file()  # else a draft is written beside it
    folder = Path(os.path.realpath(path)).parent
    is_folder_ours = is_special or (folder.is_dir() and os.access(folder, os.W_OK))
    if path.is_dir() or not is_folder_ours or (path.exists() and not os.access(path, os.W_OK)):
        raise InputError(f"Cannot write {path}. Give a file name in a folder that exists and is yours.")


def picture_path(path: Path) -> Path:
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"{path} is no picture's name. End it in .png, .svg or .pdf.")
    check_writable(path)
    return path


def _lines() -> Iterator[str]:
    lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
    while line := lines.readline(MAX_TEXT_CHARACTERS + 2):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):  # the rest of one that is too long
            line = lines.readline(MAX_TEXT_CHARACTERS)


def texts_from(arguments: Sequence[str]) -> Iterator[str]:
    for argument in arguments:
        yield from _lines() if argument == "-" else [argument]


def checked_text(text: str) -> str:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InputError(f"A text is at most {MAX_TEXT_CHARACTERS:,} characters long. Split it into lines.")
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in text):
        raise InputError("The text is not UTF-8. Save or convert it as UTF-8.")
    return text


def for_each(inputs: Iterable[Item], handle: Callable[[int, Item], None]) -> int:
    """Handles each input and returns the exit status. A bad input is reported, and the rest are still done."""
    status = 0
    for index, item in enumerate(inputs):
        try:
            handle(index, item)
        except (AudioFileError, InputError) as error:
            complain(error)
            status = 1
    return status
